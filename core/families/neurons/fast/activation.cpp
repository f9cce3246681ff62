#include "families/neurons/activation.h"

#include <Eigen/Core>

namespace plainfit {

void activate(Activation activation, std::span<double> sums) {
  if (activation == Activation::relu) {
    for (double& sum : sums) sum = sum > 0 ? sum : 0;
    return;
  }
  // σ(z) = (1 + tanh(z / 2)) / 2.
  const double scale = activation == Activation::sigmoid ? 0.5 : 1;
  // In whole groups even at the end: Eigen rounds a lone number otherwise, and results would depend on where it lies.
  constexpr Index size = 8;
  using Group = Eigen::Array<double, size, 1>;
  Group last = Group::Zero();
  const std::span<double> rest = sums.last(sums.size() % size);
  copyInto({last.data(), size}, rest);
  for (Index first = 0; first < sums.size(); first += size) {
    Eigen::Map<Group> group(first + size <= sums.size() ? &sums[first] : last.data());
    group = (scale * group).tanh() * scale + (1 - scale);
  }
  copyInto(rest, {last.data(), rest.size()});
}

}  // namespace plainfit
