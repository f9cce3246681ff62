#include "kernels/sieve.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace plainfit {
namespace {

constexpr Index foursInBlock = 4;
constexpr Index blockSize = 4 * foursInBlock;

/// −2 q along one axis, for both queries, and where a block's coordinates along it begin.
struct Factors {
  std::array<Four, 2> ofQuery{};
  Index line = 0;
};

/// For each point p of a block, |p|² − 2 p·q: its squared distance from q, but for the |q|² that all share.
struct Estimates {
  std::array<Four, foursInBlock> sums;

  [[gnu::always_inline]] void add(Four factor, const Four* coordinates) {
    sums[0] += factor * coordinates[0];
    sums[1] += factor * coordinates[1];
    sums[2] += factor * coordinates[2];
    sums[3] += factor * coordinates[3];
  }
  [[nodiscard, gnu::always_inline]] bool anyAtMost(float limit) const {
    const Four least = lesser(lesser(sums[0], sums[1]), lesser(sums[2], sums[3]));
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(least <= limit);
    return (halves[0] | halves[1]) != 0;
  }
};

}  // namespace

Sieve::Sieve(const Matrix& points) : points_(&points), centre_(points.columns()) {
  const Index width = points.columns();
  std::vector<Index> zeros(width);
  for (Index point = 0; point < points.rows(); ++point) {
    addScaled(centre_, 1 / static_cast<double>(points.rows()), points[point]);
    for (Index axis = 0; axis < width; ++axis) zeros[axis] += points[point][axis] == 0 ? 1 : 0;
  }
  for (Index axis = 0; axis < width; ++axis) {
    if (2 * zeros[axis] > points.rows()) centre_[axis] = 0;
  }
  for (Index point = 0; point < points.rows(); ++point)
    radius_ = std::max(radius_, std::sqrt(squaredDistance(points[point], centre_)));
  if (radius_ == 0) radius_ = 1;

  blocks_.resize((points.rows() + blockSize - 1) / blockSize * foursInBlock * (width + 1));
  for (Index point = 0; point < points.rows(); ++point) {
    Four* own = &blocks_[(point / blockSize * foursInBlock * (width + 1)) + (point % blockSize / 4)];
    own[0][point % 4] = static_cast<float>(squaredDistance(points[point], centre_) / square(radius_));
    for (Index axis = 0; axis < width; ++axis)
      own[(axis + 1) * foursInBlock][point % 4] = static_cast<float>((points[point][axis] - centre_[axis]) / radius_);
  }
}

bool Sieve::outruns(const Matrix& points, double measured) {
  // Measured in Wasm: a point costs the tree about as much as this many cost the sieve.
  constexpr double advantage = 20;
  constexpr Index fewestRows = 200;
  return points.rows() > fewestRows && advantage * (measured - 20) > static_cast<double>(points.rows());
}

void Sieve::search(std::array<Numbers, 2> queries, std::array<Nearest, 2>& nearest) const {
  sift(
      queries, [&](Index which) { return nearest[which].reach(); },
      [&](Index which, Index point) {
        nearest[which].offer(point, squaredDistance((*points_)[point], queries[which]));
      });
}

std::array<std::vector<Index>, 2> Sieve::within(std::array<Numbers, 2> queries, double reach) const {
  std::array<std::vector<Index>, 2> found;
  sift(
      queries, [&](Index /*which*/) { return reach; },
      [&](Index which, Index point) {
        if (squaredDistance((*points_)[point], queries[which]) <= reach) found[which].push_back(point);
      });
  return found;
}

void Sieve::sift(std::array<Numbers, 2> queries, FunctionRef<double(Index)> reach,
                 FunctionRef<void(Index, Index)> offer) const {
  constexpr double farthest = 1e6;
  const Index width = centre_.size();
  std::vector<Factors> factors(width);
  // What turns a squared distance into the highest estimate that a point so far away could get.
  std::array<double, 2> allowances{};
  for (Index which = 0; which < 2; ++which) {
    const double length = std::sqrt(squaredDistance(queries[which], centre_)) / radius_;
    const double error = static_cast<double>(width + 8) * std::numeric_limits<float>::epsilon() * square(1 + length);
    allowances[which] = length > farthest ? INFINITY : error - square(length);
    for (Index axis = 0; axis < width && length <= farthest; ++axis) {
      factors[axis].ofQuery[which] += static_cast<float>(-2 * (queries[which][axis] - centre_[axis]) / radius_);
      factors[axis].line = (axis + 1) * foursInBlock;
    }
  }
  std::erase_if(factors, [](const Factors& each) { return each.ofQuery[0][0] == 0 && each.ofQuery[1][0] == 0; });

  const auto limitOf = [&](Index which) {
    return static_cast<float>(std::min(1e30, (reach(which) / square(radius_)) + allowances[which]));
  };
  std::array limits{limitOf(0), limitOf(1)};
  const auto measure = [&](Index which, Index first, const Estimates& block) {
    const auto estimates = std::bit_cast<std::array<float, blockSize>>(block);
    for (Index point = first; point < std::min(points_->rows(), first + blockSize); ++point) {
      if (estimates[point - first] <= limits[which]) offer(which, point);
    }
    limits[which] = limitOf(which);
  };
  const Four* block = blocks_.data();
  for (Index first = 0; first < points_->rows(); first += blockSize, block += (width + 1) * foursInBlock) {
    Estimates one{{block[0], block[1], block[2], block[3]}};
    Estimates other = one;
    for (const Factors& each : factors) {
      one.add(each.ofQuery[0], block + each.line);
      other.add(each.ofQuery[1], block + each.line);
    }
    if (one.anyAtMost(limits[0])) measure(0, first, Estimates(one));
    if (other.anyAtMost(limits[1])) measure(1, first, Estimates(other));
  }
}

}  // namespace plainfit
