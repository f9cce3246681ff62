#include "families/clusters/lloyd.h"

#include <algorithm>
#include <utility>

namespace plainfit {

Steps Lloyd::run(Index k, Index mostRounds, Random random) {
  if (centres_.rows() == 0) co_yield drawCentres(k, &random);
  recordCentres();
  co_yield Step(Level::epoch, "step.means.start", [&] { return Record{{"count", centres_.rows()}}; });

  for (Index round = 1;; ++round) {
    co_yield assignPoints();
    inertia_ = grouping_.sums().squares;
    inertias_.add(static_cast<double>(round), inertia_);
    co_yield Step(Level::epoch, "step.means.assign",
                  [&] { return Record{{"round", round}, {"count", grouping_.sums().changes}, {"inertia", inertia_}}; });
    if (hasConverged() || round > mostRounds) break;

    co_yield moveCentres();
    recordCentres();
    co_yield Step(Level::epoch, "step.means.update", [&] { return Record{{"round", round}}; });
  }
}

/// k-means++: a point's chance goes by its squared distance from the nearest centre so far.
Steps Lloyd::drawCentres(Index k, Random* random) {
  const Matrix& points = *points_;
  std::vector<double> weights(points.rows(), 1);
  // With every point on a centre already, no further centre can be drawn.
  for (Index group = 0; group < k && sum(weights) > 0; ++group) {
    const Index drawn = random->weighted(weights);
    const double chance = weights[drawn] / sum(weights);
    centres_.reshape(group + 1, points.columns());
    copyInto(centres_[group], points[drawn]);
    for (Index point = 0; point < points.rows(); ++point) {
      const double squared = squaredDistance(points[point], points[drawn]);
      weights[point] = group == 0 ? squared : std::min(weights[point], squared);
    }
    co_yield Step(Level::example, "step.means.draw", [&] { return narration_->drawn(group, drawn, chance); });
    co_yield Step();
  }
}

/// Each point goes to its nearest centre.
Steps Lloyd::assignPoints() {
  hasJustAssigned_ = true;
  const Index blocksBetweenPauses = 1 + (15'000 / (1 + centres_.cells().size()));
  for (Index block = 0; block < grouping_.blockCount(); ++block) {
    grouping_.assign(centres_, block);
    if (block % blocksBetweenPauses == 0) co_yield Step();
  }
  co_yield narration_->tellAssignments(points_, &centres_, groups());
}

/// Each centre goes to the mean of its points. One that has none goes to the point that is farthest from its own
/// centre.
Steps Lloyd::moveCentres() {
  hasJustAssigned_ = false;
  const Matrix& points = *points_;
  const Grouping::Sums& sums = grouping_.sums();
  std::vector<double> squares =
      std::ranges::count(sums.sizes, 0) > 0 ? squaredDistancesToCentres() : std::vector<double>();
  for (Index group = 0; group < centres_.rows(); ++group) {
    if (const auto size = static_cast<double>(sums.sizes[group]); size > 0) {
      for (Index axis = 0; axis < centres_.columns(); ++axis) centres_[group][axis] = sums.totals[group][axis] / size;
      co_yield Step(Level::example, "step.means.move",
                    [&] { return narration_->moved(group, centres_[group], groups()); });
      continue;
    }
    const auto farthest = static_cast<Index>(std::ranges::max_element(squares) - squares.begin());
    const bool canMove = std::exchange(squares[farthest], 0) > 1e-24 * (1 + dot(points[farthest], points[farthest]));
    if (canMove) copyInto(centres_[group], points[farthest]);
    co_yield Step(Level::epoch, canMove ? "step.means.empty" : "step.means.stays-empty",
                  [&] { return narration_->emptied(group, canMove ? std::optional(farthest) : std::nullopt); });
  }
}

std::vector<double> Lloyd::squaredDistancesToCentres() const {
  std::vector<double> squares(points_->rows());
  for (Index point = 0; point < squares.size(); ++point)
    squares[point] = squaredDistance((*points_)[point], centres_[static_cast<Index>(groups()[point])]);
  return squares;
}

void Lloyd::recordCentres() {
  constexpr Index mostRecorded = 20000;
  if (trail_.size() * centres_.cells().size() < mostRecorded) trail_.push_back(centres_);
}

}  // namespace plainfit
