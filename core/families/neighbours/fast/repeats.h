#pragma once

#include <map>
#include <vector>

#include "model/model.h"

namespace plainfit {

/// `kept` are the training examples that can decide an answer, in their own order. Of those on one spot, the k nearest
/// are always the first k. Whether a tie mattered depends on the first k + 1 of each class there, or on one with
/// another number. Without the rest, a search among repeated values takes no longer than any other.
struct Repeats {
  Repeats(const Dataset& data, const Matrix& points, Index k);

  std::vector<Index> kept;
  /// How many different points there are.
  Index spotCount = 0;
};

/// Answers each different query once, for a table whose rows are mostly repeats.
class KnownAnswers {
 public:
  Predictions answer(const Matrix& queries, FunctionRef<Predictions(const Matrix&)> findAnswers);

 private:
  std::map<std::vector<double>, Predictions> known_;
};

}  // namespace plainfit
