#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "base/generator.h"
#include "base/matrix.h"
#include "kernels/nearest.h"

namespace plainfit {

/// The squared distance from a point to the nearest place in a box. `half` is half the box's size.
inline double squaredGapToBox(Numbers point, Numbers centre, Numbers half) {
  double total = 0;
  for (Index axis = 0; axis < point.size(); ++axis) {
    const double beyond = std::abs(point[axis] - centre[axis]) - half[axis];
    total += square(beyond + std::abs(beyond));
  }
  return total / 4;
}

/// A k-d tree: the points are halved at the median of their widest axis, again and again, down to small cells.
///
/// A search goes to the query's own cell first, and then skips each cell that lies beyond the neighbours found so far.
/// Building costs n·log n. A search costs about log n in few dimensions, and nears n in many.
class KdTree {
 public:
  struct Cell {
    Index first = 0;
    Index count = 0;
    /// The two halves are cells `lower` and `lower + 1`; 0 in a leaf.
    Index lower = 0;
    Index axis = 0;
    double boundary = 0;
  };

  /// What a search did with one cell: it measured a leaf's points, or skipped a cell that was too far away.
  struct Visit {
    Index cell = 0;
    bool skipped = false;
    double gap = 0;
    double reach = 0;
  };

  /// The points must have at least one axis and outlive the job.
  Job build(const Matrix* points, Index leafSize);
  void search(Numbers query, Nearest& nearest, std::vector<Visit>* visits = nullptr) const;
  /// All that lies within a squared distance of a box. `half` is half the box's size.
  struct Region {
    Numbers centre;
    Numbers half;
    double reach;
  };
  /// Appends every point in the region, and some that are outside. It gives up, with false, once it has over `most`.
  bool gather(const Region& region, Index most, std::vector<Index>& found, Index cellIndex = 0) const;

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] std::span<const Index> examplesIn(const Cell& cell) const {
    return std::span(order_).subspan(cell.first, cell.count);
  }

 private:
  void halve(const Matrix& points, Index cellIndex, std::vector<std::vector<Index>>& byAxis);
  void searchCell(Index cellIndex, Numbers query, Nearest& nearest, std::vector<Visit>* visits) const;

  std::vector<Cell> cells_;
  std::vector<Index> order_;
  /// The points in the order of `order_`, so that a leaf's lie together in memory.
  Matrix sorted_;
  std::vector<std::uint8_t> isLower_;
};

}  // namespace plainfit
