#include "models/parts/kd_tree.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace plainfit {
namespace {

Index widestAxis(const Matrix& points, std::span<const Index> examples) {
  Index widest = 0;
  double widestSpan = 0;
  for (Index axis = 0; axis < points.columns(); ++axis) {
    const auto coordinate = [&](Index example) { return points[example][axis]; };
    const auto [low, high] = std::ranges::minmax(examples, {}, coordinate);
    if (coordinate(high) - coordinate(low) > widestSpan) {
      widest = axis;
      widestSpan = coordinate(high) - coordinate(low);
    }
  }
  return widest;
}

}  // namespace

Job KdTree::build(const Matrix* points, Index leafSize) {
  constexpr Index pointsBetweenPauses = 20000;
  order_ = indexesBelow(points->rows());
  cells_ = {Cell{.count = points->rows()}};
  Index handled = 0;
  for (Index cell = 0; cell < cells_.size(); ++cell) {
    if (cells_[cell].count <= leafSize) continue;
    halve(*points, cell);
    handled += cells_[cell].count;
    if (handled >= pointsBetweenPauses) {
      handled = 0;
      co_yield 0;
    }
  }
  sorted_ = Matrix(points->rows(), points->columns());
  for (Index place = 0; place < order_.size(); ++place) {
    std::ranges::copy((*points)[order_[place]], sorted_[place].begin());
  }
}

void KdTree::halve(const Matrix& points, Index cellIndex) {
  Cell cell = cells_[cellIndex];
  const std::span<Index> examples = std::span(order_).subspan(cell.first, cell.count);
  const Index half = cell.count / 2;
  cell.axis = widestAxis(points, examples);
  // The example's number breaks ties, so that the cells are the same with every standard library.
  const auto key = [&](Index example) { return std::pair(points[example][cell.axis], example); };
  std::ranges::nth_element(examples, examples.begin() + static_cast<std::ptrdiff_t>(half), {}, key);
  const double lastBelow = key(std::ranges::max(examples.first(half), {}, key)).first;
  cell.boundary = (lastBelow + key(examples[half]).first) / 2;
  cell.lower = cells_.size();
  cells_[cellIndex] = cell;
  cells_.push_back({.first = cell.first, .count = half});
  cells_.push_back({.first = cell.first + half, .count = cell.count - half});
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
