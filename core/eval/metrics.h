#pragma once

#include "base/matrix.h"
#include "data/dataset.h"

namespace plainfit {

/// For some rows, as cells of the target column: the truth, a model's prediction, and the blind guess of its training
/// rows' mean or commonest class.
struct Marks {
  std::vector<double> truth;
  std::vector<double> predicted;
  std::vector<double> guessed;

  void add(const Dataset& data, std::span<const Index> rows, Numbers predictions);
};

/// Scores the predictions, and beside them the blind guesses as the `baseline`. A score that is not defined, such as R²
/// where the truth does not vary, is null.
///
/// Numbers get `mae`, `mse` and `r2`. Classes get `accuracy`, `correct`, `confusion` (a row for each true class) and
/// each class's `precision` and `recall`; a row without an answer counts as wrong. Both get `count`.
Record score(const Column& target, const Marks& marks);

}  // namespace plainfit
