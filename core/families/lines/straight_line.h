#pragma once

#include "model/model.h"

namespace plainfit {

// The line y = m·x + b by itself, with no data, to show what its two numbers do.
//
// Rule: at x = 0 it is at the height b, and each step of 1 to the right adds m.
ModelDescription describeStraightLine();

}  // namespace plainfit
