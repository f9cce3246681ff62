#include "families/deep/adam.h"

#include <cmath>

namespace plainfit::deep {

void Adam::update(Floats& weights, const Floats& gradient, Index count, double rate) {
  // A mean that only fades would end among the subnormal numbers, which processors are very slow with.
  constexpr float negligible = 1e-15F;
  means_.resize(weights.size());
  squares_.resize(weights.size());
  meanFading_ *= 0.9;
  squareFading_ *= 0.999;
  const float share = 1 / static_cast<float>(count);
  const auto step = static_cast<float>(rate / (1 - meanFading_));
  const auto squareCorrection = static_cast<float>(1 / (1 - squareFading_));
  const Index size = weights.size();
  for (Index place = 0; place < size; ++place) {
    const float slope = share * gradient[place];
    const float mean = (0.9F * means_[place]) + (0.1F * slope);
    const float sizeOfSlope = greater(std::abs(slope), negligible);
    const float meanSquare = (0.999F * squares_[place]) + (0.001F * sizeOfSlope * sizeOfSlope);
    means_[place] = std::abs(mean) < negligible ? 0 : mean;
    squares_[place] = meanSquare;
    weights[place] -= step * mean / (std::sqrt(squareCorrection * meanSquare) + 1e-8F);
  }
}

}  // namespace plainfit::deep
