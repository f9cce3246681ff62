#pragma once

#include <cmath>
#include <vector>

#include "base/matrix.h"

namespace plainfit {

/// Where a feature's values lie. The mean is NaN if any of them is missing.
struct Spread {
  double min = 0;
  double max = 0;
  double mean = 0;
  /// The population's.
  double deviation = 0;
};

/// Finds the spreads of rows that come bit by bit, so that each is read while it is in the cache.
class SpreadFinder {
 public:
  /// Rows must come in multiples of this, but for the last.
  static constexpr Index blockRows = 128;

  /// Takes the rows that have been added since the last call.
  void catchUp(const Matrix& rows);
  [[nodiscard]] std::vector<Spread> spreads() const;

 private:
  /// Of two neighbouring columns, or of a last one.
  struct Tally {
    Pair min = Pair{} + INFINITY;
    Pair max = Pair{} - INFINITY;
    Pair total{};
    Pair squares{};
  };

  static void addRows(Tally& tally, const Matrix& rows, Index column, Index first, Index count);

  std::vector<Tally> tallies_;
  Index rowCount_ = 0;
  Index columnCount_ = 0;
};

/// One for each column of at least one row.
std::vector<Spread> spreadsOf(const Matrix& rows);

}  // namespace plainfit
