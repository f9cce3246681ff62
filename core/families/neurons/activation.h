#pragma once

#include <cstdint>
#include <span>

#include "base/matrix.h"

namespace plainfit {

enum class Activation : std::uint8_t { tanh, relu, sigmoid };

/// Turns each weighted sum z into the activation f(z).
void activate(Activation activation, std::span<double> sums);

/// f′(z), from the activation a = f(z).
inline double derivativeOf(Activation activation, double value) {
  if (activation == Activation::relu) return value > 0 ? 1 : 0;
  return activation == Activation::tanh ? 1 - square(value) : value * (1 - value);
}

/// Multiplies each δ by f′(z) of the value in its place.
void multiplyByDerivatives(Activation activation, Numbers values, std::span<double> deltas);

}  // namespace plainfit
