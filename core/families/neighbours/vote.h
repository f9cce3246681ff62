#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "data/dataset.h"
#include "kernels/nearest.h"

namespace plainfit {

/// Turns neighbours into an answer: their weighted mean, or the class with the most weight.
///
/// Weights are 1, or 1/distance; if any neighbour is at distance 0, those at 0 share all the weight.
/// Class weights multiply each class's tally. A tied vote goes to the tied class with the nearest member.
class Vote {
 public:
  /// A neighbour's example is a place among the `targets`, which must outlive it.
  Vote(const Dataset& data, Numbers targets, bool byDistance)
      : data_(&data), targets_(targets), byDistance_(byDistance) {}

  /// The neighbours come nearest first.
  void count(std::span<const Neighbour> neighbours, Rounding rounding);
  /// A shortcut for equal weights and one leading class, where order cannot matter.
  [[nodiscard]] std::optional<Index> clearWinner(std::span<const Index> examples, std::span<double> chances) const {
    if (byDistance_ || data_->isWeighted() || chances.empty() || examples.empty()) return std::nullopt;
    Index winner = 0;
    Index leaders = 0;
    int most = -1;
    for (Index each = 0; each < chances.size(); ++each) {
      int votes = 0;
      for (const Index example : examples) votes += targets_[example] == static_cast<int>(each) ? 1 : 0;
      chances[each] = votes / static_cast<double>(static_cast<int>(examples.size()));
      leaders = votes > most ? 1 : leaders + static_cast<Index>(votes == most);
      winner = votes > most ? each : winner;
      most = std::max(most, votes);
    }
    return leaders == 1 ? std::optional(winner) : std::nullopt;
  }
  /// Whether other rows among those that tie for the last places could have changed the answer just counted.
  [[nodiscard]] bool dependsOnTie(const Nearest& nearest) const;

  [[nodiscard]] double answer() const { return answer_; }
  [[nodiscard]] Numbers weights() const { return weights_; }
  [[nodiscard]] Numbers tallies() const { return tallies_; }
  [[nodiscard]] const std::vector<Index>& leadingClasses() const { return leadingClasses_; }
  [[nodiscard]] bool hasExactMatch() const { return hasExactMatch_; }

 private:
  [[nodiscard]] double targetOf(const Neighbour& neighbour) const { return targets_[neighbour.example]; }
  void elect(std::span<const Neighbour> neighbours, Rounding rounding);

  const Dataset* data_;
  Numbers targets_;
  bool byDistance_;
  bool hasExactMatch_ = false;
  double answer_ = missing;
  std::vector<double> weights_;
  std::vector<double> tallies_;
  std::vector<Index> leadingClasses_;
};

}  // namespace plainfit
