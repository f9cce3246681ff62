#pragma once

#include <array>
#include <vector>

#include "families/margins/kernel.h"

namespace plainfit {

/// The border between two classes: margin(x) = Σ coefficient × kernel(support vector, x) + intercept. The street is
/// where the margin lies between −1 and 1.
struct Street {
  /// Class numbers. The margin is positive for the second.
  std::array<Index, 2> classes{};
  std::vector<Index> examples;
  /// Each one's α, with the sign of its class.
  std::vector<double> coefficients;
  Matrix supportVectors;
  double intercept = 0;
  /// For the linear kernel, the sum multiplied out.
  std::vector<double> weights;

  /// `room` is for the likenesses.
  [[nodiscard]] double marginAt(const Kernel& kernel, Numbers point, std::vector<double>& room) const {
    if (kernel.kind == Kernel::Kind::linear) return dot(weights, point) + intercept;
    room.resize(examples.size());
    kernel.compare(point, supportVectors, room);
    return dot(coefficients, room) + intercept;
  }
};

}  // namespace plainfit
