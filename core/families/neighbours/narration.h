#pragma once

#include <vector>

#include "base/step.h"
#include "families/neighbours/vote.h"
#include "kernels/kd_tree.h"

namespace plainfit {

/// The record of one k-NN prediction, made by the same calls that predict in bulk.
struct KnnSearch {
  const Dataset* data = nullptr;
  const Matrix* points = nullptr;
  /// Null after a search by brute force.
  const KdTree* tree = nullptr;
  std::vector<double> features;
  Nearest nearest;
  Vote vote;
  std::vector<KdTree::Visit> visits;
};

/// The query, each distance, the ranking, the first k, and their vote or mean.
Steps tellKnn(KnnSearch search);

}  // namespace plainfit
