#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "base/value.h"

namespace plainfit {

/// The pictures of an image column, one after another. A pixel is a byte from 0 for black to 255 for white.
struct Images {
  static constexpr Index longestSide = 64;
  static constexpr Index mostPixels = 8'000'000;

  Index width = 0;
  Index height = 0;
  std::vector<std::uint8_t> bytes;

  [[nodiscard]] Index pixelCount() const { return width * height; }
  /// From 0 to 1. A missing picture is black.
  [[nodiscard]] double grey(double picture, Index pixel) const {
    return std::isnan(picture) ? 0 : bytes[(static_cast<Index>(picture) * pixelCount()) + pixel] / 255.0;
  }
  /// Adds a picture, unless the cell is anything but base64 of a byte for each pixel.
  bool add(const Value& cell);
};

}  // namespace plainfit
