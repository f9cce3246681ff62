#pragma once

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

/// One for each column of at least one row.
std::vector<Spread> spreadsOf(const Matrix& rows);

}  // namespace plainfit
