#include "kernels/distances.h"

#include <array>

namespace plainfit {

namespace {

/// So many pairs of others at once, whose sums stay in registers.
template <Index Count>
void measurePairs(Numbers point, const double* others, Index stride, double* squares) {
  std::array<Pair, Count> sums{};
  for (const double coordinate : point) {
    for (Index pair = 0; pair < Count; ++pair) {
      const Pair gap = pairAt(others + (2 * pair)) - coordinate;
      sums[pair] += gap * gap;
    }
    others += stride;
  }
  for (Index pair = 0; pair < Count; ++pair) storePair(squares + (2 * pair), sums[pair]);
}

}  // namespace

void measureSquares(Numbers point, const double* others, Index stride, std::span<double> squares) {
  Index other = 0;
  for (; !point.empty() && other + 16 <= squares.size(); other += 16)
    measurePairs<8>(point, others + other, stride, &squares[other]);
  for (; !point.empty() && other + 2 <= squares.size(); other += 2)
    measurePairs<1>(point, others + other, stride, &squares[other]);
  for (; other < squares.size(); ++other) {
    squares[other] = 0;
    for (Index axis = 0; axis < point.size(); ++axis)
      squares[other] += square(others[(axis * stride) + other] - point[axis]);
  }
}

}  // namespace plainfit
