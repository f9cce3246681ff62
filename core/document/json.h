#pragma once

#include <string>

#include "base/message.h"

namespace plainfit {

/// Throws a Problem for text that is not JSON or is nested too deeply.
Value parseJson(const std::string& text);
std::string toJson(const Value& value);

inline void checkNesting(int depth) {
  constexpr int deepest = 32;
  if (depth > deepest) throw Problem("problem.nested-too-deeply", {{"max", deepest}});
}

}  // namespace plainfit
