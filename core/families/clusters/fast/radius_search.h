#pragma once

#include <optional>
#include <vector>

#include "kernels/kd_tree.h"
#include "kernels/sieve.h"

namespace plainfit {

/// Evenly spread points, for estimates.
std::vector<Index> sampleBelow(Index count, Index most);

/// Finds the points within a radius of a point: with a k-d tree or, where that would skip too few, with a sieve.
class RadiusSearch {
 public:
  /// The points must outlive it.
  RadiusSearch(const Matrix& points, double radius);
  /// Throws a Problem if searching around every point would take too long.
  Job prepare();

  /// `next` is the point that will probably be asked about next. The list lasts until the next call.
  const std::vector<Index>& around(Index point, Index next);
  /// Whether a search is worth a pause.
  [[nodiscard]] bool isSlow() const { return usualWork_ > 1000; }

 private:
  /// Those in the tree's cells that the radius touches.
  void gather(Index point, std::vector<Index>& found) const;

  const Matrix* points_;
  /// Squared, with room for rounding.
  double reach_;
  std::vector<double> noExtent_;
  KdTree tree_;
  std::optional<Sieve> sieve_;
  double usualWork_ = 0;
  /// The sieve answers for two points at once.
  std::array<std::vector<Index>, 2> found_;
  std::optional<Index> foundAhead_;
};

}  // namespace plainfit
