#include "families/neurons/activation.h"

#include "kernels/elementwise.h"

namespace plainfit {

void activate(Activation activation, std::span<double> sums) {
  if (activation == Activation::relu) {
    for (double& sum : sums) sum = sum > 0 ? sum : 0;
  } else if (activation == Activation::tanh) {
    takeTanh(sums);
  } else {
    // σ(z) = (1 + tanh(z / 2)) / 2.
    for (double& sum : sums) sum /= 2;
    takeTanh(sums);
    for (double& value : sums) value = (value / 2) + 0.5;
  }
}

}  // namespace plainfit
