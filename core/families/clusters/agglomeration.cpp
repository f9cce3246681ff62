#include "families/clusters/agglomeration.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "kernels/distances.h"

namespace plainfit {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// Distances that are equal on paper count as equal, so that the earlier groups win.
bool isNearer(double one, double other) { return one < other * (1 - 1e-12); }

}  // namespace

Agglomeration::Agglomeration(Index count, Linkage linkage)
    : linkage_(linkage),
      distances_(count),
      living_(indexesBelow(count)),
      sizes_(count, 1),
      nearest_(count),
      gaps_(count, endless) {}

double& Agglomeration::distance(Index one, Index other) {
  return one < other ? distances_[one][other - one - 1] : distances_[other][one - other - 1];
}

Job Agglomeration::measure(const Matrix* points) {
  const Matrix turned = points->transposed();
  for (Index one = 0; one + 1 < points->rows(); ++one) {
    distances_[one].resize(points->rows() - one - 1);
    measureSquares((*points)[one], turned.rows() == 0 ? nullptr : &turned[0][one + 1], turned.columns(),
                   distances_[one]);
    for (double& each : distances_[one]) each = std::sqrt(each);
    findNearest(one);
    co_yield 0;
  }
}

void Agglomeration::findNearest(Index group) {
  double least = endless;
  const Numbers later = distances_[group];
  for (Index place = 0; place < later.size(); ++place) {
    if (!isNearer(later[place], least)) continue;
    least = later[place];
    nearest_[group] = group + 1 + place;
  }
  gaps_[group] = least;
}

double Agglomeration::distanceToBoth(Index group, const Merge& merge) {
  const auto [first, second] = merge.groups;
  const double toFirst = distance(group, first);
  const double toSecond = distance(group, second);
  if (linkage_ == Linkage::single) return std::min(toFirst, toSecond);
  if (linkage_ == Linkage::complete) return std::max(toFirst, toSecond);
  if (linkage_ == Linkage::average)
    return ((sizes_[first] * toFirst) + (sizes_[second] * toSecond)) / (sizes_[first] + sizes_[second]);
  const double own = sizes_[group];
  const double squares = ((own + sizes_[first]) * square(toFirst)) + ((own + sizes_[second]) * square(toSecond)) -
                         (own * square(merge.height));
  return std::sqrt(std::max(0.0, squares) / (own + sizes_[first] + sizes_[second]));
}

Agglomeration::Merge Agglomeration::mergeNearest() {
  Index first = 0;
  double least = gaps_[first];
  for (const Index group : living_) {
    if (isNearer(gaps_[group], least)) least = gaps_[first = group];
  }
  const Index second = nearest_[first];
  const Merge merge{{first, second}, gaps_[first]};
  living_.erase(std::ranges::lower_bound(living_, second));
  for (const Index group : living_) {
    if (group == first) continue;
    distance(group, first) = distanceToBoth(group, merge);
    distance(group, second) = endless;
  }
  distance(first, second) = gaps_[second] = endless;
  sizes_[first] += std::exchange(sizes_[second], 0);

  // Only those that were nearest to one of the two need to look again, and not even they if it has stayed as near.
  findNearest(first);
  for (const Index group : living_) {
    if (group > second) break;
    if (group == first) continue;
    const bool wasNearest = nearest_[group] == first || nearest_[group] == second;
    if (group < first && !isNearer(gaps_[group], distance(group, first)) && (wasNearest || first < nearest_[group])) {
      nearest_[group] = first;
      gaps_[group] = distance(group, first);
    } else if (wasNearest) {
      findNearest(group);
    }
  }
  return merge;
}

}  // namespace plainfit
