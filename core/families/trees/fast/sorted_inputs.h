#pragma once

#include <cstdint>
#include <vector>

#include "base/generator.h"
#include "data/dataset.h"

namespace plainfit {

/// A stretch of a list.
struct Stretch {
  Index first = 0;
  Index count = 0;
};

/// The training examples, sorted by each feature. It is made once, however many trees grow from it.
class SortedInputs {
 public:
  struct Entry {
    std::uint32_t example;
    /// Equal values have equal ranks. That of a label is its input's place among its feature's.
    std::uint32_t rank;
  };

  /// With `byEachLabel`, a column of labels is one input, whose value is the label's position. The data must outlive
  /// it.
  SortedInputs(const Dataset& data, bool byEachLabel);

  /// Before the lists are used.
  Job sort();

  [[nodiscard]] const Dataset& data() const { return *data_; }
  /// Scaling cannot change a tree, so they are in the table's own units.
  [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
  [[nodiscard]] const std::vector<Message>& notices() const { return notices_; }
  [[nodiscard]] bool isByEachLabel() const { return byEachLabel_; }
  [[nodiscard]] bool hasBranchEach(Index input) const {
    return byEachLabel_ && inputs_[input].column->type != ColumnType::number;
  }
  /// The inputs of each feature that has any.
  [[nodiscard]] const std::vector<Stretch>& features() const { return features_; }
  /// The place of an input's feature among those, which is that of its list too.
  [[nodiscard]] Index listOf(Index input) const { return listOfInput_[input]; }
  [[nodiscard]] const std::vector<std::vector<Entry>>& lists() const { return lists_; }
  [[nodiscard]] double valueOf(Index input, Index example) const {
    return inputs_[input].unscaled(data_->train().features[example]);
  }

 private:
  const Dataset* data_;
  bool byEachLabel_;
  std::vector<Input> inputs_;
  std::vector<Stretch> features_;
  std::vector<Index> listOfInput_;
  std::vector<Message> notices_;
  std::vector<std::vector<Entry>> lists_;
};

}  // namespace plainfit
