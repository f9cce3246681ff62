#include "families/clusters/fast/radius_search.h"

#include <algorithm>
#include <utility>

#include "base/message.h"

namespace plainfit {

std::vector<Index> sampleBelow(Index count, Index most) {
  std::vector<Index> sample = indexesBelow(std::min(count, most));
  for (Index& point : sample)
    point = static_cast<Index>(static_cast<double>(point) * static_cast<double>(count) /
                               static_cast<double>(sample.size()));
  return sample;
}

RadiusSearch::RadiusSearch(const Matrix& points, double radius)
    : points_(&points), reach_(square(radius * (1 + 1e-12))), noExtent_(points.columns()) {}

Job RadiusSearch::prepare() {
  constexpr Index leafSize = 16;
  constexpr double mostDistances = 2e9;
  const auto count = static_cast<double>(points_->rows());
  // In so many dimensions a tree skips nothing.
  constexpr Index mostAxes = 30;
  usualWork_ = count;
  if (points_->columns() <= mostAxes || !Sieve::outruns(*points_, count) || square(count) > mostDistances) {
    co_yield tree_.build(points_, leafSize);
    const std::vector<Index> sample = sampleBelow(points_->rows(), 20);
    for (const Index point : sample) gather(point, found_[0]);
    usualWork_ = static_cast<double>(found_[0].size()) / static_cast<double>(sample.size());
  }
  if (usualWork_ * count > mostDistances) throw Problem("problem.dbscan-work");
  if (Sieve::outruns(*points_, usualWork_)) sieve_.emplace(*points_);
}

void RadiusSearch::gather(Index point, std::vector<Index>& found) const {
  tree_.gather({(*points_)[point], noExtent_, reach_}, std::numeric_limits<Index>::max(), found);
}

const std::vector<Index>& RadiusSearch::around(Index point, Index next) {
  if (std::exchange(foundAhead_, std::nullopt) == point) return found_[1];
  const Numbers centre = (*points_)[point];
  if (sieve_) {
    found_ = sieve_->within({centre, (*points_)[next]}, reach_);
    foundAhead_ = next;
    return found_[0];
  }
  found_[0].clear();
  gather(point, found_[0]);
  std::erase_if(found_[0], [&](Index other) { return squaredDistance(centre, (*points_)[other]) > reach_; });
  return found_[0];
}

}  // namespace plainfit
