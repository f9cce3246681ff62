#pragma once

#include "model/model.h"

namespace plainfit {

// Least squares: a line, plane or polynomial, found in one go.
//
// Objective: the sum of squared errors + l2·‖w‖² + l1·‖w‖₁, with w the weights of the scaled inputs and their products
// up to
//   `degree`. The intercept is not penalised.
// Rule: turn the inputs into standard scores, take its mean from the target, and solve for the intercept and the
//   weights by QR (kernels/qr_solver.h). With `l1` it is the lasso: the penalty falls from where all weights are 0, and
//   terms get or lose their weights on the way (lasso_path.h).
// Ties: a term that earlier terms add up to gets weight 0, and a notice names it.
// Cost: n·p² for n rows and p terms.
ModelDescription describeLeastSquares();

}  // namespace plainfit
