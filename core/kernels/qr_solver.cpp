#include "kernels/qr_solver.h"

#include <array>
#include <cmath>
#include <limits>

#include "base/lanes.h"

namespace plainfit {
namespace {

/// Two lines of a block. Working on two with two takes half as many trips to memory as working on one with one.
using Lines = std::array<double*, 2>;
/// `[i][j]` belongs to the i-th of some lines and the j-th of some others.
using TwoByTwo = std::array<std::array<double, 2>, 2>;

/// Lines are padded to a multiple of this.
constexpr Index stride = 8;

TwoByTwo productsOf(Lines pivots, Lines lines, Index length) {
  std::array<Pair, 4> sums{};
  auto [a, b] = pivots;
  auto [x, y] = lines;
  for (const double* end = a + length; a != end; a += stride, b += stride, x += stride, y += stride) {
    for (Index place = 0; place < stride; place += 2) {
      sums[0] += pairAt(a + place) * pairAt(x + place);
      sums[1] += pairAt(a + place) * pairAt(y + place);
      sums[2] += pairAt(b + place) * pairAt(x + place);
      sums[3] += pairAt(b + place) * pairAt(y + place);
    }
  }
  return {{{sums[0][0] + sums[0][1], sums[1][0] + sums[1][1]}, {sums[2][0] + sums[2][1], sums[3][0] + sums[3][1]}}};
}

/// Adds to each of the lines its factors times the pivots.
void addMultiples(Lines pivots, Lines lines, Index length, const TwoByTwo& factors) {
  const std::array lanes{Pair{} + factors[0][0], Pair{} + factors[0][1], Pair{} + factors[1][0],
                         Pair{} + factors[1][1]};
  auto [a, b] = pivots;
  auto [x, y] = lines;
  for (const double* end = a + length; a != end; a += stride, b += stride, x += stride, y += stride) {
    for (Index place = 0; place < stride; place += 2) {
      const Pair one = pairAt(x + place) + (lanes[0] * pairAt(a + place)) + (lanes[2] * pairAt(b + place));
      const Pair other = pairAt(y + place) + (lanes[1] * pairAt(a + place)) + (lanes[3] * pairAt(b + place));
      storePair(x + place, one);
      storePair(y + place, other);
    }
  }
}

/// The reflection that moves all of a block's line onto the diagonal of the triangle's row `top`.
class Reflection {
 public:
  Reflection(std::span<double> top, Index pivot, double squaredLength) : top_(top) {
    if (squaredLength <= std::numeric_limits<double>::min()) return;
    const double diagonal = -std::copysign(std::sqrt(square(top[pivot]) + squaredLength), top[pivot]);
    head_ = top[pivot] - diagonal;
    scale_ = 1 / (diagonal * head_);
    top[pivot] = diagonal;
  }

  /// Reflects a later column's cell in the triangle, and gives the multiple of the pivot that its line must gain.
  [[nodiscard]] double apply(Index column, double productWithPivot) const {
    const double factor = scale_ * ((head_ * top_[column]) + productWithPivot);
    top_[column] += factor * head_;
    return factor;
  }

 private:
  std::span<double> top_;
  double head_ = 0;
  double scale_ = 0;
};

}  // namespace

// An odd number of lines gets one more, of zeros.
QrSolver::QrSolver(Index columns) : columns_(columns), triangle_((columns + 2) / 2 * 2, (columns + 2) / 2 * 2) {}

Matrix QrSolver::blockFor(Index rowCount) const {
  return {triangle_.rows(), (rowCount + stride - 1) / stride * stride};
}

void QrSolver::absorb(Matrix block) {
  const Index length = block.columns();
  const auto linesAt = [&](Index first) { return Lines{block[first].data(), block[first + 1].data()}; };
  for (Index pivot = 0; pivot < triangle_.rows(); pivot += 2) {
    const Lines pivots = linesAt(pivot);
    const TwoByTwo before = productsOf(pivots, pivots, length);
    const Reflection first(triangle_[pivot], pivot, before[0][0]);
    addScaled(block[pivot + 1], first.apply(pivot + 1, before[0][1]), block[pivot]);
    const TwoByTwo after = productsOf(pivots, pivots, length);
    const Reflection second(triangle_[pivot + 1], pivot + 1, after[1][1]);

    for (Index column = pivot + 2; column < triangle_.rows(); column += 2) {
      const TwoByTwo products = productsOf(pivots, linesAt(column), length);
      TwoByTwo factors{};
      for (Index which = 0; which < 2; ++which) {
        factors[0][which] = first.apply(column + which, products[0][which]);
        // The second reflection meets the line as the first would have left it.
        factors[1][which] = second.apply(column + which, products[1][which] + (factors[0][which] * after[0][1]));
      }
      addMultiples(pivots, linesAt(column), length, factors);
    }
  }
}

std::vector<double> QrSolver::lengths() const {
  std::vector<double> lengths;
  for (Index column = 0; column < triangle_.columns(); ++column) {
    const std::vector<double> cells = triangle_.column(column);
    lengths.push_back(std::sqrt(dot(cells, cells)));
  }
  return lengths;
}

std::vector<double> QrSolver::weightsFor(Index column) const {
  std::vector<double> weights(column);
  for (Index row = column; row-- > 0;) {
    if (triangle_[row][row] != 0)
      weights[row] = (triangle_[row][column] - dot(weights, triangle_[row])) / triangle_[row][row];
  }
  return weights;
}

QrSolver::Solution QrSolver::solve(Numbers lengths, double tolerance) {
  Solution solution;
  for (Index column = 0; column < columns_; ++column) {
    if (std::abs(triangle_[column][column]) > tolerance * lengths[column]) continue;
    Dependence dependence{.column = column};
    const std::vector<double> shares = weightsFor(column);
    for (Index source = 0; source < column; ++source) {
      if (std::abs(shares[source]) * lengths[source] > std::sqrt(tolerance) * lengths[column]) {
        dependence.sources.push_back(source);
      }
    }
    solution.dependent.push_back(dependence);
    // What its row says about the later columns still holds, so the row goes in again without it.
    Matrix row = blockFor(1);
    triangle_[column][column] = 0;
    for (Index later = column + 1; later <= columns_; ++later) std::swap(row[later][0], triangle_[column][later]);
    absorb(std::move(row));
  }
  solution.weights = weightsFor(columns_);
  return solution;
}

}  // namespace plainfit
