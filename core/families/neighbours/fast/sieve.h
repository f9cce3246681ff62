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

 private:
  const Matrix* points_;
  /// Points are moved and shrunk to lie within 1 of the origin, so that single precision can hold them.
  std::vector<double> centre_;
  double radius_ = 0;
  /// For each block of points, their squared lengths and then their coordinates, axis by axis.
  std::vector<Four> blocks_;
};

}  // namespace plainfit
