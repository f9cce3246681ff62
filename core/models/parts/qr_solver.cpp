#include "models/parts/qr_solver.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/lanes.h"

namespace plainfit {
namespace {

/// Adds to each of two columns its factor times `pivot`, and gives their products with `next`, all in one pass.
/// `next` may be the first of them.
Pair reflect(std::span<double> one, std::span<double> other, Pair factors, Numbers pivot, Numbers next) {
  const Pair oneFactor = Pair{} + factors[0];
  const Pair otherFactor = Pair{} + factors[1];
  Pair oneSum{};
  Pair otherSum{};
  const auto reflectPair = [&](double* mine, double* yours, const double* pivots, const double* nexts) {
    const Pair along = pairAt(pivots);
    const Pair oneNew = pairAt(mine) + (oneFactor * along);
    const Pair otherNew = pairAt(yours) + (otherFactor * along);
    storePair(mine, oneNew);
    storePair(yours, otherNew);
    const Pair ahead = pairAt(nexts);
    oneSum += oneNew * ahead;
    otherSum += otherNew * ahead;
  };
  double* mine = one.data();
  double* yours = other.data();
  const double* pivots = pivot.data();
  const double* nexts = next.data();
  for (const double* end = mine + one.size(); mine != end; mine += 8, yours += 8, pivots += 8, nexts += 8) {
    for (Index place = 0; place < 8; place += 2)
      reflectPair(mine + place, yours + place, pivots + place, nexts + place);
  }
  return Pair{oneSum[0] + oneSum[1], otherSum[0] + otherSum[1]};
}

}  // namespace

Matrix QrSolver::blockFor(Index rowCount) const { return {triangle_.rows(), (rowCount + 7) / 8 * 8}; }

void QrSolver::absorb(Matrix block) {
  const Index size = triangle_.rows();
  // The pivot column's product with itself and with each later column.
  std::vector<double> products(size);
  std::vector<double> factors(size);
  const auto reflectFrom = [&](Index first, Index pivot) {
    for (Index column = first; column < size; column += 2) {
      // An odd last column is paired with itself.
      const Index second = std::min(column + 1, size - 1);
      const Pair found =
          reflect(block[column], block[second], Pair{factors[column], factors[second]}, block[pivot], block[first]);
      products[column] = found[0];
      products[second] = found[1];
    }
  };
  reflectFrom(0, 0);

  for (Index pivot = 0; pivot < size; ++pivot) {
    // The reflection that moves all of the pivot column onto the triangle's diagonal.
    const std::span<double> top = triangle_[pivot];
    const bool isClear = products[pivot] <= std::numeric_limits<double>::min();
    const double diagonal =
        isClear ? top[pivot] : -std::copysign(std::sqrt(square(top[pivot]) + products[pivot]), top[pivot]);
    const double head = top[pivot] - diagonal;
    const double scale = isClear ? 0 : 1 / (diagonal * head);
    top[pivot] = diagonal;
    for (Index column = pivot + 1; column < size; ++column) {
      factors[column] = scale * ((head * top[column]) + products[column]);
      top[column] += factors[column] * head;
    }
    reflectFrom(pivot + 1, pivot);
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
  const Index columns = triangle_.columns() - 1;
  Solution solution;
  for (Index column = 0; column < columns; ++column) {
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
    for (Index later = column + 1; later <= columns; ++later) std::swap(row[later][0], triangle_[column][later]);
    absorb(std::move(row));
  }
  solution.weights = weightsFor(columns);
  return solution;
}

}  // namespace plainfit
