#pragma once

#include <cstdint>
#include <string>

#include "base/value.h"

namespace plainfit {

/// Seeded practice data as a document's table, with the target last. `noise` is the deviation of the scatter that is
/// added to each point; the shapes span about −5 to 5.
Record generateTable(const std::string& shape, Index rowCount, double noise, std::uint64_t seed);

}  // namespace plainfit
