#include "kernels/kd_tree.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kernels/partition.h"

namespace plainfit {

Job KdTree::build(const Matrix* points, Index leafSize) {
  constexpr Index pointsBetweenPauses = 20000;
  // Sorted once by each axis, with ties in the examples' order. Halving a cell only deals these lists out.
  std::vector<std::vector<Index>> byAxis;
  for (Index axis = 0; axis < points->columns(); ++axis) {
    byAxis.push_back(orderOf(points->column(axis)));
    co_yield 0;
  }
  order_.resize(points->rows());
  isLower_.resize(points->rows());
  cells_ = {Cell{.count = points->rows()}};
  Index handled = 0;
  for (Index cell = 0; cell < cells_.size(); ++cell) {
    if (cells_[cell].count <= leafSize) continue;
    halve(*points, cell, byAxis);
    handled += cells_[cell].count;
    if (handled >= pointsBetweenPauses) {
      handled = 0;
      co_yield 0;
    }
  }
  order_ = std::move(byAxis.front());
  sorted_ = Matrix(points->rows(), points->columns());
  for (Index place = 0; place < order_.size(); ++place) copyInto(sorted_[place], (*points)[order_[place]]);
}

void KdTree::halve(const Matrix& points, Index cellIndex, std::vector<std::vector<Index>>& byAxis) {
  Cell cell = cells_[cellIndex];
  const Index half = cell.count / 2;
  const auto coordinate = [&](Index axis, Index rank) { return points[byAxis[axis][cell.first + rank]][axis]; };
  const auto spanOf = [&](Index axis) { return coordinate(axis, cell.count - 1) - coordinate(axis, 0); };
  for (Index axis = 1; axis < points.columns(); ++axis) {
    if (spanOf(axis) > spanOf(cell.axis)) cell.axis = axis;
  }
  cell.boundary = (coordinate(cell.axis, half - 1) + coordinate(cell.axis, half)) / 2;

  const std::span<std::uint8_t> isLower = isLower_;
  const std::span<const Index> deciding = std::span(byAxis[cell.axis]).subspan(cell.first, cell.count);
  for (Index rank = 0; rank < cell.count; ++rank) isLower[deciding[rank]] = rank < half ? 1 : 0;
  for (Index axis = 0; axis < points.columns(); ++axis) {
    if (axis == cell.axis) continue;
    partition(std::span(byAxis[axis]).subspan(cell.first, cell.count), order_.data(),
              [&](Index example) { return isLower[example]; });
  }
  cell.lower = cells_.size();
  cells_[cellIndex] = cell;
  cells_.push_back({.first = cell.first, .count = half});
  cells_.push_back({.first = cell.first + half, .count = cell.count - half});
}

bool KdTree::gather(const Region& region, Index most, std::vector<Index>& found, Index cellIndex) const {
  const Cell& cell = cells_[cellIndex];
  if (cell.lower == 0) {
    for (const Index example : examplesIn(cell)) found.push_back(example);
    return found.size() <= most;
  }
  const double gap = region.centre[cell.axis] - cell.boundary;
  const double beyond = std::abs(gap) - region.half[cell.axis];
  const Index nearSide = gap < 0 ? cell.lower : cell.lower + 1;
  const Index farSide = gap < 0 ? cell.lower + 1 : cell.lower;
  return gather(region, most, found, nearSide) &&
         ((beyond > 0 && square(beyond) > region.reach) || gather(region, most, found, farSide));
}

void KdTree::search(Numbers query, Nearest& nearest, std::vector<Visit>* visits) const {
  searchCell(0, query, nearest, visits);
}

void KdTree::searchCell(Index cellIndex, Numbers query, Nearest& nearest, std::vector<Visit>* visits) const {
  const Cell& cell = cells_[cellIndex];
  if (cell.lower == 0) {
    for (Index place = cell.first; place < cell.first + cell.count; ++place) {
      nearest.offer(order_[place], squaredDistance(sorted_[place], query));
    }
    if (visits != nullptr) visits->push_back({.cell = cellIndex});
    return;
  }
  const double gap = query[cell.axis] - cell.boundary;
  const Index nearSide = gap < 0 ? cell.lower : cell.lower + 1;
  const Index farSide = gap < 0 ? cell.lower + 1 : cell.lower;
  searchCell(nearSide, query, nearest, visits);
  if (square(gap) <= nearest.reach()) {
    searchCell(farSide, query, nearest, visits);
  } else if (visits != nullptr) {
    visits->push_back({.cell = farSide, .skipped = true, .gap = std::abs(gap), .reach = std::sqrt(nearest.reach())});
  }
}

}  // namespace plainfit
