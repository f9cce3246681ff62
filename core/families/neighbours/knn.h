#pragma once

#include "model/model.h"

namespace plainfit {

// k nearest neighbours.
//
// Rule: learning only stores the rows. A prediction finds the k training rows nearest to the query, by Euclidean
//   distance over the scaled inputs, and takes their vote or their mean (vote.h).
// Ties: among rows as far away as the k-th, the earlier row wins (nearest.h).
// Cost: a prediction measures all n rows by brute force, or about log n of them with a k-d tree in few dimensions.
//   Both find the same neighbours. Repeated rows cost no more than k of them.
ModelDescription describeKnnClassifier();
ModelDescription describeKnnRegressor();

}  // namespace plainfit
