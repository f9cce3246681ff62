#pragma once

#include "model/model.h"

namespace plainfit {

// Gradient boosting: small trees, each of which mends a little of what the earlier ones left wrong.
//
// Rule: start from the mean or, for classes, from their log odds. In each round a tree is fitted by squared error to
// the
//   residuals, which are the targets less the predictions, or 1 and 0 less the chances. `learningRate` times its
//   answer is added. For classes a leaf takes one Newton step: its residuals' sum over the sum of p·(1 − p). More than
//   two classes each get a score and a tree a round, and that step is multiplied by (classes − 1) / classes.
// Stopping: after `rounds`. Rows times trees may be up to 200 million, or 20 million past depth 8.
// Ties: of equally likely classes, the first wins.
// Cost: n·d·`maxDepth` a tree.
ModelDescription describeBoostingClassifier();
ModelDescription describeBoostingRegressor();

}  // namespace plainfit
