#pragma once

#include <algorithm>
#include <limits>

#include "eval/marks.h"
#include "eval/measure.h"

namespace plainfit {

/// Scores the predictions, and beside them the blind guesses as the `baseline`. A score that is not defined, such as R²
/// where the truth does not vary, is null. docs/judging.md lists them.
Record score(const Column& target, const Decision& decision, const Marks& marks);

/// The same, with the scores of each of the table's `groups`.
Record scoreWithGroups(const Table& table, const Decision& decision, const Marks& marks);

/// One number of the scores, or `missing`. Of a list it is that of the class that counts as yes.
double measureIn(const Record& scores, Measure measure, const Decision& decision);

/// A chance of 0 counts as 2⁻⁵², as in scikit-learn, so that one row cannot make the log loss infinite.
inline double clipped(double chance) { return std::max(chance, std::numeric_limits<double>::epsilon()); }

double logLossOf(Numbers chancesOfTruth);

}  // namespace plainfit
