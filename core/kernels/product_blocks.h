#pragma once

#include <array>
#include <cstring>

#include "kernels/product.h"

namespace plainfit {

// The matrix product for any type of number. Only the files that give it a name include this.

/// A block of the result that is small enough to stay in registers while its sums grow.
template <Index Height, Index Width, typename Lane, typename Number>
[[gnu::always_inline]] inline void addBlock(Number* result, Strided<Number> left, const Number* right,
                                            ProductShape shape) {
  using Line = std::array<Lane, Width>;
  std::array<Line, Height> sums;
  for (Index row = 0; row < Height; ++row) std::memcpy(&sums[row], result + (row * shape.columns), sizeof(Line));
  for (Index inner = 0; inner < shape.inner; ++inner) {
    Line factors;
    std::memcpy(&factors, right + (inner * shape.columns), sizeof(Line));
    for (Index row = 0; row < Height; ++row) {
      const Number factor = left.cells[(row * left.rowStride) + (inner * left.columnStride)];
      for (Index lane = 0; lane < Width; ++lane) sums[row][lane] += factor * factors[lane];
    }
  }
  for (Index row = 0; row < Height; ++row) std::memcpy(result + (row * shape.columns), &sums[row], sizeof(Line));
}

template <Index Height, typename Lane, typename Number>
[[gnu::always_inline]] inline void addRows(Number* result, Strided<Number> left, const Number* right,
                                           ProductShape shape, Index column) {
  constexpr Index lane = sizeof(Lane) / sizeof(Number);
  for (; column + 8 <= shape.columns; column += 8)
    addBlock<Height, 8 / lane, Lane>(result + column, left, right + column, shape);
  for (; column + lane <= shape.columns; column += lane)
    addBlock<Height, 1, Lane>(result + column, left, right + column, shape);
  for (; column < shape.columns; ++column) addBlock<Height, 1, Number>(result + column, left, right + column, shape);
}

/// Takes as many rows at once as a lane has numbers, so a block's sums fill eight registers.
template <typename Lane, typename Number>
[[gnu::always_inline]] inline void addProductInBlocks(Number* result, Strided<Number> left, const Number* right,
                                                      ProductShape shape) {
  constexpr Index height = sizeof(Lane) / sizeof(Number);
  if (shape.inner == 0) return;
  const auto from = [&](Index row) {
    return Strided<Number>{left.cells + (row * left.rowStride), left.rowStride, left.columnStride};
  };
  Index row = 0;
  for (; row + height <= shape.rows; row += height)
    addRows<height, Lane>(result + (row * shape.columns), from(row), right, shape, shape.isUpperOnly ? row : 0);
  for (; row < shape.rows; ++row)
    addRows<1, Lane>(result + (row * shape.columns), from(row), right, shape, shape.isUpperOnly ? row : 0);
}

}  // namespace plainfit
