#pragma once

#include "model/model.h"

namespace plainfit {

// Principal component analysis: new axes, at right angles, of which the first few keep the most variance.
//
// Rule: centre the scaled inputs and find their covariances. Turn each pair of axes in turn, until no two vary together
//   (jacobi.h). The `components` are the axes with the most variance, each with its largest entry positive. A row's
//   projection on one is their product. `angle` is a line of the learner's own among the first two inputs, and
//   `handShare` is the share of those two's variance that it keeps.
// Ties: of axes with equal variance, the earlier comes first.
// Cost: n·d², and d³ for each of about eight passes. It takes up to 500 inputs.
ModelDescription describePca();

}  // namespace plainfit
