#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "data/table.h"

namespace plainfit {

/// How a column is worked out from number columns. A cell stays empty where there is no answer, as for log 0.
struct Derivation {
  enum class How : std::uint8_t { log10, ratio, bins };

  How how = How::log10;
  std::vector<Column> sources;
  /// For bins, in rising order. A value at a cut goes into the bin above it.
  std::vector<double> cuts;
};
constexpr std::array derivationNames{"log10", "ratio", "bins"};

/// Bins are ordinal, and are named by the heading's values or else numbered from 1. Throws a Problem if the parts do
/// not fit together.
Column deriveColumn(const ColumnHeading& heading, const Derivation& derivation);

}  // namespace plainfit
