#pragma once

#include <string_view>

#include "base/value.h"

namespace plainfit {

// JSON Pointers (RFC 6901), such as "/predictions/0".

/// Null if nothing is there.
const Value* valueAt(const Value& root, std::string_view pointer);

/// Adds fields that are missing on the way. Throws a Problem if the way leads through anything else that is not there.
void setValueAt(Value& root, std::string_view pointer, const Value& value);

}  // namespace plainfit
