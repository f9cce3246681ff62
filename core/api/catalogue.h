#pragma once

#include "base/value.h"

namespace plainfit {

/// Every model's description, as plain data.
List catalogue();

}  // namespace plainfit
