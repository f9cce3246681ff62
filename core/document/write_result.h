#pragma once

#include "base/value.h"

namespace plainfit {

/// Turns each query's [class, chance] pairs in a result into an object, whose keys must be text.
void keyChancesByClass(Record& result);

}  // namespace plainfit
