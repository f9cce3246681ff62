#pragma once

#include <vector>

#include "base/generator.h"
#include "kernels/moments.h"
#include "model/linear_function.h"

namespace plainfit {

/// A line's MSE as a function of its weights and its intercept. It is quadratic, so the means and covariances of the
/// inputs and the target give it for any line, with no further pass over the rows.
class ErrorSurface {
 public:
  ErrorSurface(const Matrix& inputs, Numbers targets);

  [[nodiscard]] double meanSquaredError(const LinearFunction& line) const;
  /// Of half the MSE: the mean of error times input.
  [[nodiscard]] LinearFunction gradientAt(const LinearFunction& line) const;
  /// Of half the MSE, and the same at every line: the mean of input times input. The intercept comes last.
  [[nodiscard]] Matrix hessian() const;

 private:
  /// The mean of ŷ − y.
  [[nodiscard]] double meanError(const LinearFunction& line) const {
    return line(moments_.means) - moments_.means.back();
  }
  /// Of ŷ − y with each input, and then with the target.
  [[nodiscard]] std::vector<double> errorCovariances(const LinearFunction& line) const;

  /// Its products are covariances, and the target comes last.
  Moments moments_;
};

/// The gradient from the rows themselves, which keeps more digits near an exact fit. The intercept comes last.
std::vector<double> gradientAt(const LinearFunction& line, const Matrix& inputs, Numbers targets);

/// The line with the least MSE. The arguments must outlive the job.
Job findBestLine(const Matrix* inputs, Numbers targets, LinearFunction* best);

}  // namespace plainfit
