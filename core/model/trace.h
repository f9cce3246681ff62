#pragma once

#include <array>
#include <vector>

#include "base/value.h"

namespace plainfit {

/// A curve that grows as a model learns. However long that takes, it keeps a few hundred evenly spread points and the
/// latest one.
class Trace {
 public:
  void add(double x, double y) {
    if (!endsOnStride_) points_.pop_back();
    if (points_.size() == mostPoints) thinOut();
    endsOnStride_ = added_++ % stride_ == 0;
    points_.push_back({x, y});
  }

  /// A list of [x, y] pairs.
  [[nodiscard]] List points() const {
    return listOf(points_, [](const auto& point) { return List{point[0], point[1]}; });
  }

 private:
  static constexpr Index mostPoints = 500;

  void thinOut() {
    for (Index kept = 0; kept < mostPoints / 2; ++kept) points_[kept] = points_[2 * kept];
    points_.resize(mostPoints / 2);
    stride_ *= 2;
  }

  std::vector<std::array<double, 2>> points_;
  Index added_ = 0;
  Index stride_ = 1;
  bool endsOnStride_ = true;
};

}  // namespace plainfit
