#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <utility>

#include "base/matrix.h"

namespace plainfit {

/// Seeded random numbers (SplitMix64). The standard distributions are not used, because they give different numbers
/// in each standard library, and a saved seed must replay everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  /// From `low` up to, but not including, `high`.
  double between(double low, double high) {
    return low + ((high - low) * static_cast<double>(bits() >> 11U) * 0x1p-53);
  }

  Index below(Index count) { return static_cast<Index>(bits() % count); }

  /// Mean 0 and deviation 1, by the Box–Muller transform.
  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - between(0, 1)));
    return radius * std::cos(between(0, 2 * std::numbers::pi));
  }

  /// A place among some weights, each with a chance in proportion to its weight. One must be above 0.
  Index weighted(Numbers weights) {
    double left = between(0, sum(weights));
    Index chosen = 0;
    for (Index place = 0; place < weights.size() && left >= 0; ++place) {
      if (weights[place] > 0) chosen = place;
      left -= weights[place];
    }
    return chosen;
  }

  /// The place of the largest number, or of any one of several.
  Index largest(Numbers numbers) {
    const double most = std::ranges::max(numbers);
    Index skipped = below(static_cast<Index>(std::ranges::count(numbers, most)));
    return static_cast<Index>(
        std::ranges::find_if(numbers, [&](double number) { return number == most && skipped-- == 0; }) -
        numbers.begin());
  }

  void shuffle(std::span<Index> items) {
    for (Index left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace plainfit
