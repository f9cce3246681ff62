#include "models/parts/sieve.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace plainfit {
namespace {

using Four = float __attribute__((vector_size(4 * sizeof(float))));
constexpr Index foursInBlock = 8;
constexpr Index blockSize = 4 * foursInBlock;
using Block = std::array<Four, foursInBlock>;

/// |p|² − 2 p·q for each point p of a block: its squared distance from q, but for the |q|² that all share.
Block estimate(const float* block, std::span<const Four> factors) {
  Block sums;
  std::memcpy(&sums, block, sizeof sums);
  for (const Four factor : factors) {
    block += blockSize;
    for (Index four = 0; four < foursInBlock; ++four) {
      Four coordinates;
      std::memcpy(&coordinates, block + (4 * four), sizeof coordinates);
      sums[four] += factor * coordinates;
    }
  }
  return sums;
}

bool anyAtMost(const Block& sums, float limit) {
  auto found = sums[0] <= limit;
  for (const Four four : sums) found |= four <= limit;
  return (found[0] | found[1] | found[2] | found[3]) != 0;
}

}  // namespace

Sieve::Sieve(const Matrix& points) : points_(&points), centre_(points.columns()) {
  const Index width = points.columns();
  for (Index point = 0; point < points.rows(); ++point)
    addScaled(centre_, 1 / static_cast<double>(points.rows()), points[point]);
  for (Index point = 0; point < points.rows(); ++point)
    radius_ = std::max(radius_, std::sqrt(squaredDistance(points[point], centre_)));
  if (radius_ == 0) radius_ = 1;

  blocks_.resize((points.rows() + blockSize - 1) / blockSize * blockSize * (width + 1));
  for (Index point = 0; point < points.rows(); ++point) {
    float* own = &blocks_[(point / blockSize * blockSize * (width + 1)) + (point % blockSize)];
    own[0] = static_cast<float>(squaredDistance(points[point], centre_) / square(radius_));
    for (Index axis = 0; axis < width; ++axis)
      own[(axis + 1) * blockSize] = static_cast<float>((points[point][axis] - centre_[axis]) / radius_);
  }
}

void Sieve::search(Numbers query, Nearest& nearest) const {
  constexpr double farthest = 1e6;
  const Index width = query.size();
  const double length = std::sqrt(squaredDistance(query, centre_)) / radius_;
  if (length > farthest) {
    searchByBruteForce(*points_, query, nearest);
    return;
  }
  std::vector<Four> factors(width);
  for (Index axis = 0; axis < width; ++axis)
    factors[axis] += static_cast<float>(-2 * (query[axis] - centre_[axis]) / radius_);
  const double error = static_cast<double>(width + 8) * std::numeric_limits<float>::epsilon() * square(1 + length);

  float limit = std::numeric_limits<float>::infinity();
  for (Index first = 0; first < points_->rows(); first += blockSize) {
    const Block sums = estimate(&blocks_[first * (width + 1)], factors);
    if (!anyAtMost(sums, limit)) continue;
    const auto estimates = std::bit_cast<std::array<float, blockSize>>(sums);
    for (Index point = first; point < std::min(points_->rows(), first + blockSize); ++point) {
      if (estimates[point - first] <= limit) nearest.offer(point, squaredDistance((*points_)[point], query));
    }
    limit = static_cast<float>(std::min(1e30, (nearest.reach() / square(radius_)) - square(length) + error));
  }
}

}  // namespace plainfit
