#include "kernels/product.h"

#include <array>
#include <cstring>

#include "base/lanes.h"

namespace plainfit {
namespace {

/// A block of the result that is small enough to stay in registers while its sums grow.
template <Index Height, Index Width, typename Lane>
void addBlock(double* result, Strided left, const double* right, ProductShape shape) {
  using Line = std::array<Lane, Width>;
  std::array<Line, Height> sums;
  for (Index row = 0; row < Height; ++row) std::memcpy(&sums[row], result + (row * shape.columns), sizeof(Line));
  for (Index inner = 0; inner < shape.inner; ++inner) {
    Line factors;
    std::memcpy(&factors, right + (inner * shape.columns), sizeof(Line));
    for (Index row = 0; row < Height; ++row) {
      const double factor = left.cells[(row * left.rowStride) + (inner * left.columnStride)];
      for (Index lane = 0; lane < Width; ++lane) sums[row][lane] += factor * factors[lane];
    }
  }
  for (Index row = 0; row < Height; ++row) std::memcpy(result + (row * shape.columns), &sums[row], sizeof(Line));
}

template <Index Height>
void addRows(double* result, Strided left, const double* right, ProductShape shape) {
  Index column = 0;
  for (; column + 8 <= shape.columns; column += 8)
    addBlock<Height, 4, Pair>(result + column, left, right + column, shape);
  for (; column + 2 <= shape.columns; column += 2)
    addBlock<Height, 1, Pair>(result + column, left, right + column, shape);
  if (column < shape.columns) addBlock<Height, 1, double>(result + column, left, right + column, shape);
}

}  // namespace

void addProduct(double* result, Strided left, const double* right, ProductShape shape) {
  if (shape.inner == 0) return;
  const auto from = [&](Index row) {
    return Strided{left.cells + (row * left.rowStride), left.rowStride, left.columnStride};
  };
  Index row = 0;
  for (; row + 2 <= shape.rows; row += 2) addRows<2>(result + (row * shape.columns), from(row), right, shape);
  if (row < shape.rows) addRows<1>(result + (row * shape.columns), from(row), right, shape);
}

}  // namespace plainfit
