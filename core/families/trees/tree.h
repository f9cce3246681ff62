#pragma once

#include "model/model.h"

namespace plainfit {

// A decision tree (CART), grown level by level.
//
// Rule: for each node, try every midpoint between neighbouring values of every feature, and every label of a nominal
//   feature against its others. Take the split whose sides have the least impurity, weighted by their sizes: Gini or
//   entropy for classes, the variance for numbers. An impure node splits even if that gains nothing, as XOR needs.
//   With `branches` at `each-label`, a column of labels gets a branch for each label in the node (ID3). A case whose
//   label has no branch gets that node's answer.
// Stopping: a node is a leaf if it is pure, is `maxDepth` deep (if that is set), or has no split that leaves
//   `minLeaf` rows on each side.
// Ties: the earlier feature wins, then the lower threshold. In a leaf, the first of the commonest classes wins.
// Cost: n·d a level, after sorting each feature once.
ModelDescription describeTreeClassifier();
ModelDescription describeTreeRegressor();

}  // namespace plainfit
