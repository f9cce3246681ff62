#pragma once

#include "eval/run.h"

namespace plainfit {

// Permutation importance: how much worse a score gets when one feature's values are shuffled among the rows. The model
// is not trained again, so this works for any model.
//
// Rule: each feature gets the same seeded shuffles. Of more than 5,000 rows, a sample that keeps the classes' shares
// is used.
// Cost: rows × features × repeats predictions.

/// Sets the report's `importance`. All four must outlive the job.
Job measureImportance(const Experiment* experiment, const Roles* roles, const Run* run, ImportancePlan plan,
                      Record* report);

/// The arithmetic of each feature's figure in that field.
List tellImportance(const Value& importance);

}  // namespace plainfit
