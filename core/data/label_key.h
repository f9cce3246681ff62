#pragma once

#include <string>

#include "base/value.h"

namespace plainfit {

/// A label as a script finds it among an object's keys: JavaScript writes 0.00001 and 1e-7, not 1e-05 and 1e-07.
std::string keyOf(const Value& label);

}  // namespace plainfit
