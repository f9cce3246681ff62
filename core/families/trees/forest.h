#pragma once

#include "model/model.h"

namespace plainfit {

// A random forest: many trees that differ by chance, and vote.
//
// Rule: each tree grows on its own sample, of as many rows as there are, drawn with replacement. Each of its nodes may
//   ask only about `featuresPerSplit` features, drawn anew. The forest predicts the mean of the trees' numbers, or of
//   their leaves' shares of each class. `outOfBag` is the accuracy or R² of each row's prediction by only those trees
//   that never drew it.
// Stopping: after `trees`. Rows times trees may be up to 20 million.
// Ties: of equally likely classes, the first wins.
// Cost: that of a tree, for each tree.
ModelDescription describeForestClassifier();
ModelDescription describeForestRegressor();

}  // namespace plainfit
