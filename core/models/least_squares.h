#pragma once

#include "models/model.h"

namespace plainfit {

// Least squares: a line, plane or polynomial, found in one go.
//
// Objective: the sum of squared errors + l2·‖w‖², with w the weights of the scaled inputs and their products up to
//   `degree`. The intercept is not penalised.
// Rule: centre every term and the target, solve for the weights by QR (parts/qr_solver.h), and choose the intercept
//   that takes the line through the means.
// Ties: a term that earlier terms add up to gets weight 0, and a notice names it.
// Cost: n·p² for n rows and p terms.
ModelDescription describeLeastSquares();

}  // namespace plainfit
