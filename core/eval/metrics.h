#pragma once

#include "base/matrix.h"
#include "data/table.h"

namespace plainfit {

/// Scores predictions against the truth, both given as cells of `target`, and beside them the `baseline` of always
/// guessing `guess`. A score that is not defined, such as R² where the truth does not vary, is null.
///
/// Numbers get `mae`, `mse` and `r2`. Classes get `accuracy`, `correct`, `confusion` (a row for each true class) and
/// each class's `precision` and `recall`; a row without an answer counts as wrong. Both get `count`.
Record score(const Column& target, Numbers truth, Numbers predicted, double guess);

}  // namespace plainfit
