#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"

namespace plainfit {

/// Points, and the centre that each is nearest to. Of equally near centres, the first wins.
class Grouping {
 public:
  explicit Grouping(const Matrix& points);

  /// Gives the points from `first` up to `end` their nearest centres, and counts those that changed. `first` is even.
  Index assign(const Matrix& centres, Index first, Index end);

  /// Each point's centre, or −1 before it has one.
  [[nodiscard]] Numbers groups() const { return Numbers(groups_).first(count_); }
  /// Each point's squared distance from its centre when it was assigned.
  [[nodiscard]] Numbers gaps() const { return Numbers(gaps_).first(count_); }
  /// For each group, the sum of its points followed by their count.
  [[nodiscard]] Matrix totals(Index groupCount) const;

 private:
  Index count_;
  Index width_;
  /// Two points at a time, axis by axis, so that one instruction measures both.
  std::vector<double> paired_;
  std::vector<double> groups_;
  std::vector<double> gaps_;
};

}  // namespace plainfit
