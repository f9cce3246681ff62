#include "models/parts/grouping.h"

#include <algorithm>
#include <limits>

#include "models/parts/lanes.h"

namespace plainfit {
namespace {

/// With a `Width` other than 0 the compiler knows the number of axes, and keeps the points in registers.
template <Index Width>
Index assignPairs(const double* paired, const Matrix& centres, std::span<double> groups, std::span<double> gaps) {
  constexpr double far = std::numeric_limits<double>::infinity();
  const Index width = Width > 0 ? Width : centres.columns();
  Pair changes{};
  for (Index point = 0; point < groups.size(); point += 2) {
    const double* both = paired + (point * width);
    const double* centre = centres.cells().data();
    Pair least{far, far};
    Pair nearest{};
    Pair number{};
    for (Index group = 0; group < centres.rows(); ++group, centre += width, number += 1) {
      Pair gap{};
      for (Index axis = 0; axis < width; ++axis) {
        const Pair along = pairAt(both + (2 * axis)) - centre[axis];
        gap = axis == 0 ? along * along : gap + (along * along);
      }
      nearest = gap < least ? number : nearest;
      least = gap < least ? gap : least;
    }
    changes += nearest != pairAt(&groups[point]) ? Pair{1, 1} : Pair{};
    std::memcpy(&groups[point], &nearest, sizeof nearest);
    std::memcpy(&gaps[point], &least, sizeof least);
  }
  return static_cast<Index>(changes[0] + changes[1]);
}
template <Index Width>
void addUp(const double* paired, Numbers groups, Matrix& totals) {
  const Index width = Width > 0 ? Width : totals.columns() - 1;
  double* cells = totals.cells().data();
  for (Index point = 0; point < groups.size(); ++point) {
    double* total = cells + (static_cast<Index>(static_cast<int>(groups[point])) * (width + 1));
    const double* own = paired + ((point - (point % 2)) * width) + (point % 2);
    for (Index axis = 0; axis < width; ++axis) total[axis] += own[2 * axis];
    ++total[width];
  }
}

}  // namespace

Grouping::Grouping(const Matrix& points)
    : count_(points.rows()), width_(points.columns()), groups_(count_ + (count_ % 2), -1), gaps_(groups_.size()) {
  paired_.resize(groups_.size() * width_);
  // An odd last point is paired with itself.
  for (Index point = 0; point < groups_.size(); ++point) {
    for (Index axis = 0; axis < width_; ++axis) {
      paired_[((point - (point % 2)) * width_) + (2 * axis) + (point % 2)] = points[std::min(point, count_ - 1)][axis];
    }
  }
}

Index Grouping::assign(const Matrix& centres, Index first, Index end) {
  const Index length = end + (end % 2) - first;
  const double twinBefore = groups_.back();
  const auto assignAll = width_ == 2 ? assignPairs<2> : assignPairs<0>;
  const Index changes = assignAll(paired_.data() + (first * width_), centres, std::span(groups_).subspan(first, length),
                                  std::span(gaps_).subspan(first, length));
  return changes - (end % 2 == 1 && groups_.back() != twinBefore ? 1 : 0);
}

Matrix Grouping::totals(Index groupCount) const {
  Matrix totals(groupCount, width_ + 1);
  (width_ == 2 ? addUp<2> : addUp<0>)(paired_.data(), std::span(groups_).first(count_), totals);
  return totals;
}

}  // namespace plainfit
