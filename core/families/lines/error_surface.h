#pragma once

#include <vector>

#include "base/generator.h"
#include "model/linear_function.h"

namespace plainfit {

// A line's MSE is a quadratic function of its weights and its intercept, which comes last in each list here. So its
// gradient and its Hessian say how any move changes it, with no further pass over the rows.

/// Of half the MSE: the mean of error times input.
std::vector<double> gradientAt(const LinearFunction& line, const Matrix& inputs, Numbers targets);

/// Of half the MSE, and the same at every line: the mean of input times input. The arguments must outlive the job.
Job findHessian(const Matrix* inputs, Matrix* hessian);

/// The line with the least MSE.
Job findBestLine(const Matrix* inputs, Numbers targets, LinearFunction* best);

}  // namespace plainfit
