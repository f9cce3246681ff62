#pragma once

#include <array>
#include <cstdint>

namespace plainfit {

enum class Measure : std::uint8_t {
  accuracy,
  precision,
  recall,
  mae,
  mse,
  r2,
  f1,
  auc,
  logLoss,
  falsePositiveRate,
  yesRate,
  cost
};
constexpr std::array measureNames{"accuracy", "precision",         "recall",  "mae", "mse", "r2", "f1", "auc",
                                  "logLoss",  "falsePositiveRate", "yesRate", "cost"};

/// Whether lower is better.
inline bool isLoss(Measure measure) {
  return measure == Measure::mae || measure == Measure::mse || measure == Measure::logLoss ||
         measure == Measure::falsePositiveRate || measure == Measure::cost;
}

}  // namespace plainfit
