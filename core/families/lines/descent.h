#pragma once

#include <span>
#include <vector>

#include "base/step.h"
#include "families/lines/error_surface.h"
#include "model/linear_function.h"

namespace plainfit {

/// The examples that a line is fitted to, with their inputs scaled.
struct LineExamples {
  const Dataset* data;
  const Matrix* inputs;
  /// Spares a pass over them, if a batch has them all. It may be null.
  const ErrorSurface* surface;

  [[nodiscard]] Numbers x(Index example) const { return (*inputs)[example]; }
  [[nodiscard]] double y(Index example) const { return data->train().targets[example]; }
};

/// One update of gradient descent, as far as it has come.
struct Update {
  double rate = 0;
  std::span<const Index> batch;
  /// False if it was broken off.
  bool isDone = false;
  /// Of half the batch's mean squared error.
  LinearFunction gradient;
  LinearFunction lineBefore;
};

/// Moves the line against the gradient on the update's batch. It breaks off if an error passes `largestError`.
Steps descendOnce(LineExamples examples, double largestError, Update* update, LinearFunction* line);

}  // namespace plainfit
