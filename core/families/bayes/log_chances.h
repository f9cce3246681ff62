#pragma once

#include <vector>

#include "base/matrix.h"

namespace plainfit {

/// The priors and likelihoods of a naive Bayes model that counts labels or words, as logarithms. `seen` lists a row's
/// labels or words by their numbers.
class LogChances {
 public:
  /// `likelihoods` has a row for each label or word, and a column for each class.
  LogChances(Matrix likelihoods, FunctionRef<double(Index)> priorOf);

  /// For each class, ln of its prior times its likelihoods.
  void writeScores(std::span<const Index> seen, std::span<double> scores) const;
  /// The terms of those sums, as `tellEvidence` takes them.
  [[nodiscard]] Matrix factorsOf(std::span<const Index> seen) const;

 private:
  Matrix likelihoods_;
  std::vector<double> priors_;
};

}  // namespace plainfit
