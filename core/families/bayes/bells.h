#pragma once

#include "data/dataset.h"

namespace plainfit {

/// A bell curve for each class and input, fitted to the training rows. They are in the table's own units: scaling
/// changes only what the variances gain.
struct Bells {
  /// `unscaled` encodes the same inputs as the data's own encoder.
  Bells(const Dataset& data, const Encoder& unscaled);

  [[nodiscard]] double logHeight(Index each, Index axis, double value) const {
    return logPeaks[each][axis] - (square(value - means[each][axis]) / variances[each][axis] / 2);
  }

  /// A row for each class.
  Matrix means;
  Matrix variances;
  Matrix logPeaks;
};

}  // namespace plainfit
