#pragma once

#include "base/matrix.h"

namespace plainfit {

/// The squared distance from a point to each of as many others as `squares` has room for. Those lie on their side: a
/// line for each axis, each `stride` numbers after the last. The results are just those of `squaredDistance`.
void measureSquares(Numbers point, const double* others, Index stride, std::span<double> squares);

}  // namespace plainfit
