#pragma once

#include <array>
#include <vector>

#include "base/lanes.h"
#include "kernels/nearest.h"

namespace plainfit {

/// Brute force, made fast: it estimates every distance in single precision, and measures exactly only the points whose
/// estimate, less its worst error, is within reach. So it finds just what plain brute force finds.
class Sieve {
 public:
  /// The points must outlive it.
  explicit Sieve(const Matrix& points);
  /// Two queries at once, since reading the points takes as long as the arithmetic.
  void search(std::array<Numbers, 2> queries, std::array<Nearest, 2>& nearest) const;
  /// The points within a squared distance of each query, in their own order.
  [[nodiscard]] std::array<std::vector<Index>, 2> within(std::array<Numbers, 2> queries, double reach) const;

  /// Whether it is quicker than a k-d tree whose search measures so many of the points.
  static bool outruns(const Matrix& points, double measured);

 private:
  /// `offer` gets a query's place and a point that may be within its `reach`.
  void sift(std::array<Numbers, 2> queries, FunctionRef<double(Index)> reach,
            FunctionRef<void(Index, Index)> offer) const;

  const Matrix* points_;
  /// Points are moved and shrunk to lie within 1 of the origin, so that single precision can hold them. Along an axis
  /// on which most are 0 they are not moved, so that a search can skip a query's zeros.
  std::vector<double> centre_;
  double radius_ = 0;
  /// For each block of points, their squared lengths and then their coordinates, axis by axis.
  std::vector<Four> blocks_;
};

}  // namespace plainfit
