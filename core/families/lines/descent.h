#pragma once

#include <span>
#include <vector>

#include "base/step.h"
#include "model/linear_function.h"

namespace plainfit {

/// The examples that a line is fitted to, with their inputs scaled.
struct LineExamples {
  const Dataset* data;
  const Matrix* inputs;

  [[nodiscard]] Numbers x(Index example) const { return (*inputs)[example]; }
  [[nodiscard]] double y(Index example) const { return data->train().targets[example]; }
};

/// One update of gradient descent, as far as it has come.
struct Update {
  double rate = 0;
  std::span<const Index> batch;
  /// ŷ − y for each example of the batch.
  std::vector<double> errors;
  /// Of half the batch's mean squared error.
  LinearFunction gradient;
  LinearFunction lineBefore;
};

/// Moves the line against the gradient on the update's batch. It leaves the line alone if an error passes
/// `largestError`, and the update then has fewer errors than examples.
Steps descendOnce(LineExamples examples, double largestError, Update* update, LinearFunction* line);

}  // namespace plainfit
