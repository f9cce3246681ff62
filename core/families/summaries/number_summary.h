#pragma once

#include <array>
#include <span>
#include <vector>

#include "data/table.h"

namespace plainfit {

/// The cells of some rows, without the empty ones.
std::vector<double> valuesIn(const Column& column, std::span<const Index> rows);

/// Where a quartile lies among sorted values: `share` of the way from the one at `place` to the next.
struct Quantile {
  Index place = 0;
  double share = 0;
  double below = 0;
  double above = 0;

  [[nodiscard]] double value() const { return below + (share * (above - below)); }
};

/// Bins of one round width. Each holds its lower edge and not its upper one.
struct Histogram {
  std::vector<double> edges;
  std::vector<Index> counts;
};

/// The centre, spread and shape of some numbers, of which there must be at least one.
struct NumberSummary {
  explicit NumberSummary(Numbers values);

  double mean = 0;
  /// The population's.
  double deviation = 0;
  double min = 0;
  double max = 0;
  std::array<Quantile, 3> quartiles;
  /// The last values that lie within 1.5 times the box's length of the box. Those beyond are the outliers.
  std::array<double, 2> whiskers{};
  Index outliers = 0;
  Histogram histogram;

  [[nodiscard]] std::array<double, 2> fences() const;
  [[nodiscard]] Record reported() const;
};

}  // namespace plainfit
