#pragma once

#include <vector>

#include "eval/confusion.h"
#include "eval/marks.h"

namespace plainfit {

/// What every threshold would make of some rows, which must have chances of yes. The ROC curve, the precision–recall
/// curve and the cost curve are three views of it.
class ThresholdSweep {
 public:
  struct Stop {
    /// The lowest chance that is answered with yes. The first stop answers none so.
    double chance;
    Confusion confusion;
  };

  /// Of the pairs of a yes row and a no row: those in which the yes row has the higher chance, and those that tie.
  struct Pairs {
    double won = 0;
    double tied = 0;
    double count = 0;

    /// The area under the ROC curve. Null without rows of both kinds.
    [[nodiscard]] Value auc() const { return Share{won + (tied / 2), count}.value(); }
  };

  ThresholdSweep(const Marks& marks, double positive);

  /// From the highest threshold to the lowest.
  [[nodiscard]] const std::vector<Stop>& stops() const { return stops_; }
  [[nodiscard]] Pairs pairs() const;
  /// Of thresholds that cost the same, the highest; and of those that give the same answers, one with few digits.
  [[nodiscard]] double cheapest(const Costs& costs) const;

 private:
  std::vector<Stop> stops_;
};

/// For the page's pictures: some `points` of the sweep, the `cheapest` threshold, and `bins`, which count the `yes` and
/// the `no` rows at each chance.
Record thresholdCurves(const Marks& marks, const Decision& decision);

}  // namespace plainfit
