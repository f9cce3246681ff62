#pragma once

#include "base/step.h"
#include "data/dataset.h"

namespace plainfit {

/// For `step.squares.mean`.
Record meanTold(const Column& column, Numbers values);

/// With one input, least squares has a school formula for its slope. Its sums are told row by row. The input's offset
/// must be its mean, and both must outlive the steps.
Steps tellSlope(const Dataset* data, const Input* input);

}  // namespace plainfit
