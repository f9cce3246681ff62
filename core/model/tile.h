#pragma once

#include <array>

#include "base/matrix.h"

namespace plainfit {

/// A few neighbouring cells of a map: each value of one feature with each of another, and the rest `held`.
/// The cells are numbered with the first feature varying fastest.
struct Tile {
  static constexpr Index tallest = 8;

  Numbers held;
  std::array<Index, 2> features;
  Numbers across;
  Numbers up;

  [[nodiscard]] Index size() const { return across.size() * up.size(); }
  /// A row of features for each cell.
  [[nodiscard]] Matrix cells() const;
};

}  // namespace plainfit
