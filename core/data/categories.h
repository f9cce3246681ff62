#pragma once

#include <vector>

#include "data/dataset.h"

namespace plainfit {

/// The features as labels, for models that only count. Text is left out. A number column with up to 10 different
/// values in the training rows has those for its labels, and any other is cut into five bins of about as many rows.
class Categories {
 public:
  struct Attribute {
    const Column* column = nullptr;
    Index feature = 0;
    /// The number of its first category, among those of all attributes.
    Index first = 0;
    Index count = 0;
    /// For numbers: a value at a cut belongs below it. `values` are the few that there are, if so.
    std::vector<double> cuts;
    std::vector<double> values;

    /// One of its own categories as a message's argument, and the same as a statement: "sky = wet".
    [[nodiscard]] Value name(Index own) const;
    [[nodiscard]] Value statement(Index own) const;
  };

  /// The data must outlive it.
  explicit Categories(const Dataset& data);

  [[nodiscard]] const std::vector<Attribute>& attributes() const { return attributes_; }
  [[nodiscard]] Index size() const {
    return attributes_.empty() ? 0 : attributes_.back().first + attributes_.back().count;
  }
  [[nodiscard]] const std::vector<Message>& notices() const { return notices_; }
  /// For each attribute, the number of the row's category among all.
  [[nodiscard]] std::vector<Index> of(Numbers features) const;
  /// The same into a list that can be used again.
  void find(Numbers features, std::vector<Index>& categories) const;

 private:
  std::vector<Attribute> attributes_;
  std::vector<Message> notices_;
};

}  // namespace plainfit
