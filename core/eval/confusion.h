#pragma once

#include <array>
#include <vector>

#include "eval/decision.h"

namespace plainfit {

/// So many rows out of so many.
struct Share {
  double part = 0;
  double whole = 0;

  /// Null out of no rows.
  [[nodiscard]] Value value() const { return whole > 0 ? Value(part / whole) : Value(); }
  /// Wilson's 95% interval for the share among all such rows, of which these are a sample. There must be some.
  [[nodiscard]] std::array<double, 2> interval() const;
};

/// The confusion matrix of one class, which counts as yes, against all others. No answer counts as no.
struct Confusion {
  double truePositives = 0;
  double falsePositives = 0;
  double falseNegatives = 0;
  double trueNegatives = 0;

  [[nodiscard]] double count() const { return truePositives + falsePositives + falseNegatives + trueNegatives; }
  [[nodiscard]] Share precision() const { return {truePositives, truePositives + falsePositives}; }
  [[nodiscard]] Share recall() const { return {truePositives, truePositives + falseNegatives}; }
  [[nodiscard]] Share falsePositiveRate() const { return {falsePositives, falsePositives + trueNegatives}; }
  [[nodiscard]] Share yesRate() const { return {truePositives + falsePositives, count()}; }
  /// 2 × precision × recall / (precision + recall), multiplied out so that it is 0 where no row is found.
  [[nodiscard]] Share f1() const { return {2 * truePositives, (2 * truePositives) + falsePositives + falseNegatives}; }
  [[nodiscard]] double cost(const Costs& costs) const {
    return (costs.falsePositive * falsePositives) + (costs.falseNegative * falseNegatives);
  }
};

/// One for each of `classCount` classes.
std::vector<Confusion> confusionsOf(Index classCount, Numbers truth, Numbers predicted);

Share accuracyOf(Numbers truth, Numbers predicted);

}  // namespace plainfit
