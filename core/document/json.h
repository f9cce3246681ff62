#pragma once

#include <string>

#include "base/value.h"

namespace plainfit {

/// Throws a Problem for text that is not JSON or is nested too deeply.
Value parseJson(const std::string& text);
std::string toJson(const Value& value);  /// Turns each query's [class, chance] pairs in a result into an object, whose
                                         /// keys must be text.
void keyChancesByClass(Record& result);

}  // namespace plainfit
