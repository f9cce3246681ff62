#pragma once

#include <string>

#include "base/message.h"

namespace plainfit {

constexpr Index deepestNesting = 32;

/// Throws a Problem for text that is not JSON or is nested too deeply.
Value parseJson(const std::string& text);
std::string toJson(const Value& value);

/// The keys that a JSON Pointer (RFC 6901) names. Throws a Problem if it is none.
std::vector<std::string> keysOfPointer(const std::string& pointer);

}  // namespace plainfit
