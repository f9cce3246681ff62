#pragma once

#include <string>

#include "base/value.h"

namespace plainfit {

/// Throws a Problem for text that is not JSON or is nested too deeply.
Value parseJson(const std::string& text);
std::string toJson(const Value& value);

}  // namespace plainfit
