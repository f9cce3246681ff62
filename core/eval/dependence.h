#pragma once

#include "eval/run.h"

namespace plainfit {

// Partial dependence: every training row is given the same value of one feature, and their predictions are averaged.
//
// Rule: a number takes 21 evenly spaced values from its least to its greatest, or its own values where it has no more
// than that. A label takes the 21 commonest. Of more than 500 rows, a seeded sample is used. For classes the prediction
// is each class's chance or, from a model without chances, 1 for the class that it answers.
// Cost: rows × values predictions.

/// Sets the report's `dependence`. `curves` gets a curve for the target or for each class, with its `name`, its
/// `means`, the arithmetic of each as `steps`, and the first few `rows`' own curves. All must outlive the job.
Job measureDependence(const Experiment* experiment, const Run* run, Index feature, Record* report, List* curves);

}  // namespace plainfit
