#pragma once

#include <vector>

#include "base/generator.h"
#include "data/dataset.h"
#include "model/linear_function.h"

namespace plainfit {

/// The objective of logistic regression at some weights, as a mean over the rows.
struct LogLossPoint {
  /// A row for each score, with the intercept last.
  Matrix weights;
  Matrix gradient;
  double objective = 0;
  double penalty = 0;
  std::vector<double> rowLosses;
};

/// The log loss with an L2 penalty. Its weights are those of standardised inputs, in which the objective curves about
/// equally in all directions, so that the search ends soon whatever the units. The data must outlive it.
class LogLoss {
 public:
  LogLoss(const Dataset& data, double l2, Index scoreCount);

  /// Fills in the rest of the point from its weights.
  Job measure(LogLossPoint* point) const;
  /// The same weights over the inputs as the learner scaled them.
  [[nodiscard]] std::vector<LinearFunction> linesOf(const Matrix& weights) const;

 private:
  /// Adds so many rows' losses and gradients to the point.
  void addRows(Index first, Index count, const Matrix& weightsByInput, LogLossPoint& point) const;
  [[nodiscard]] double rowCount() const { return static_cast<double>(inputs_.rows()); }

  const Dataset* data_;
  double l2_;
  Index scoreCount_;
  /// Each row ends in a 1, for the intercept.
  Matrix inputs_;
  std::vector<double> means_;
  std::vector<double> spreads_;
};

}  // namespace plainfit
