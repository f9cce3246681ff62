#include "families/neurons/activation.h"

#include <Eigen/Core>
#include <algorithm>

namespace plainfit {

void activate(Activation activation, std::span<double> sums) {
  if (activation == Activation::relu) {
    for (double& sum : sums) sum = sum > 0 ? sum : 0;
    return;
  }
  // σ(z) = (1 + tanh(z / 2)) / 2.
  const double scale = activation == Activation::sigmoid ? 0.5 : 1;
  // Two at a time even at the end: Eigen rounds a lone number otherwise, and results would depend on where it lies.
  for (Index first = 0; first < sums.size(); first += 2) {
    const Index second = std::min(first + 1, sums.size() - 1);
    const Eigen::Array2d values = (scale * Eigen::Array2d(sums[first], sums[second])).tanh() * scale + (1 - scale);
    sums[first] = values[0];
    sums[second] = values[1];
  }
}

void multiplyByDerivatives(Activation activation, Numbers values, std::span<double> deltas) {
  // The compiler makes a loop for each, in which nothing is left to decide.
  const auto multiply = [&]<Activation Kind>() {
    for (Index cell = 0; cell < values.size(); ++cell) deltas[cell] *= derivativeOf(Kind, values[cell]);
  };
  if (activation == Activation::tanh) multiply.operator()<Activation::tanh>();
  if (activation == Activation::relu) multiply.operator()<Activation::relu>();
  if (activation == Activation::sigmoid) multiply.operator()<Activation::sigmoid>();
}

}  // namespace plainfit
