#include "families/neighbours/fast/patch_search.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "kernels/partition.h"

namespace plainfit {
namespace {

constexpr unsigned placeBits = 10;
constexpr Index mostCandidates = Index{1} << placeBits;
/// The horizon's square as a whole number, and twice what single precision and rounding down can change one by.
constexpr std::uint32_t unitsInHorizon = 1U << 20U;
constexpr std::uint32_t doubt = 24;

/// Offsets are in horizons. What lies beyond the horizon counts as on it.
FourWholes squaresOf(Four offsets, float more) {
  const Four units = lesser((offsets * offsets) + more, Four{} + 1) * static_cast<float>(unitsInHorizon);
  return __builtin_convertvector(__builtin_convertvector(units, SignedWholes), FourWholes) << placeBits;
}

}  // namespace

PatchSearch::PatchSearch(const Matrix& points, const KdTree* tree, Index k, double firstGuess)
    : points_(&points),
      tree_(tree),
      k_(k),
      farthest_(firstGuess),
      half_(points.columns()),
      chosen_(Patch::side * Patch::side * k) {}

void PatchSearch::search(const Patch& patch, Rounding rounding) {
  for (Index which = 0; which < 2; ++which) {
    half_[patch.axes[which]] = std::max(std::abs(patch.offsets[which].front()), std::abs(patch.offsets[which].back()));
  }
  const double radius = std::sqrt(dot(half_, half_));
  // A horizon much smaller than the patch would be lost in single precision.
  double horizon = std::max(radius / 4, std::min(1.3 * farthest_, farthest_ + (2.5 * radius)));
  isSure_.fill(false);
  while (rounding.at(horizon) * 8 * unitsInHorizon < horizon && gather(patch, horizon)) {
    std::uint32_t largest = 0;
    for (Index line = 0; line < Patch::side; ++line) {
      largest = std::max(largest, examples_.size() < k_ ? 2 * unitsInHorizon : chooseFor(line));
    }
    farthest_ = horizon * std::sqrt(static_cast<double>(largest) / unitsInHorizon);
    if (largest + doubt < unitsInHorizon) return;
    horizon = std::min(1.4 * horizon, horizon + (2 * radius) + (0.05 * horizon));
    isSure_.fill(false);
  }
  // The next patch may be clear of the crowd that this one met.
  farthest_ /= 2;
}

bool PatchSearch::gather(const Patch& patch, double horizon) {
  examples_.clear();
  if (tree_ == nullptr) {
    examples_ = indexesBelow(points_->rows());
  } else if (!tree_->gather({patch.centre, half_, square(horizon)}, 16 * mostCandidates, examples_)) {
    return false;
  }
  const Index found = examples_.size();
  examples_.resize(2 * found);
  const Index count =
      partition(std::span(examples_).first(found), examples_.data() + found, [&](Index example) -> Index {
        return squaredGapToBox((*points_)[example], patch.centre, half_) <= square(horizon) ? 1 : 0;
      });
  if (count > mostCandidates) return false;
  examples_.resize(count);

  const double scale = 1 / horizon;
  std::array<Four, 4> offsets{};
  for (Index place = 0; place < 2 * Patch::side; ++place) {
    offsets[place / 4][place % 4] = static_cast<float>(scale * patch.offsets[place / Patch::side][place % Patch::side]);
  }
  candidates_.resize(std::max(count, candidates_.size()));
  keys_.resize(candidates_.size());
  for (Index place = 0; place < count; ++place) {
    const Numbers point = (*points_)[examples_[place]];
    const auto along = [&](Index axis) { return scale * (point[axis] - patch.centre[axis]); };
    double offPlane = 0;
    for (Index axis = 0; axis < point.size(); ++axis) {
      if (axis != patch.axes[0] && axis != patch.axes[1]) offPlane += square(along(axis));
    }
    const auto x = static_cast<float>(along(patch.axes[0]));
    const auto y = static_cast<float>(along(patch.axes[1]));
    const auto rest = static_cast<float>(offPlane);
    const auto number = static_cast<std::uint32_t>(place);
    candidates_[place] = {{squaresOf(offsets[0] - x, 0), squaresOf(offsets[1] - x, 0)},
                          {squaresOf(offsets[2] - y, rest) + number, squaresOf(offsets[3] - y, rest) + number}};
  }
  return true;
}

std::uint32_t PatchSearch::chooseFor(Index line) {
  const std::span<std::array<FourWholes, 2>> keys = std::span(keys_).first(examples_.size());
  const Candidate* candidate = candidates_.data();
  for (auto& own : keys) {
    const std::uint32_t up = candidate->up[line / 4][line % 4];
    own = {candidate->across[0] + up, candidate->across[1] + up};
    ++candidate;
  }
  // Each pass finds the least key from `floors` up. Those below it wrap round to huge numbers.
  std::array<std::uint32_t, Patch::side> found{};
  std::array<std::uint32_t, Patch::side> kth{};
  std::array<FourWholes, 2> floors{};
  Index* chosen = &chosen_[line * Patch::side * k_];
  const Index* examples = examples_.data();
  for (Index rank = 0; rank <= k_; ++rank) {
    FourWholes low = ~floors[0];
    FourWholes high = ~floors[1];
    for (const auto& own : keys) {
      low = lesser(low, own[0] - floors[0]);
      high = lesser(high, own[1] - floors[1]);
    }
    const std::array least{floors[0] + low, floors[1] + high};
    floors = {least[0] + 1, least[1] + 1};
    kth = found;
    found = std::bit_cast<decltype(found)>(least);
    for (Index column = 0; column < Patch::side && rank < k_; ++column) {
      chosen[(column * k_) + rank] = examples[found[column] % mostCandidates];
    }
  }
  for (Index column = 0; column < Patch::side; ++column) {
    isSure_[(line * Patch::side) + column] = (found[column] - kth[column]) >> placeBits > doubt;
  }
  return std::ranges::max(kth) >> placeBits;
}

}  // namespace plainfit
