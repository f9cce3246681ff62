#pragma once

#include <optional>

#include "data/split.h"
#include "eval/measure.h"

namespace plainfit {

struct ImportancePlan {
  Index repeats = 5;
  /// Left open: the AUC where there is one, and else the accuracy or the MSE.
  std::optional<Measure> measure;
  /// Left open: the validation rows, or else the test rows, or else the training rows.
  std::optional<Role> role;
};

/// The parts of a result that cost more than one training, and so are worked out only where they are asked for.
struct Studies {
  /// For cross-validation; 0 for none.
  Index folds = 0;
  std::optional<ImportancePlan> importance;
  /// The feature for which to show how the prediction follows it.
  std::optional<Index> dependence;
};

}  // namespace plainfit
