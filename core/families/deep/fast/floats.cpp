#include "families/deep/floats.h"

#include <Eigen/Core>
#include <cmath>

#include "kernels/product_blocks.h"

namespace plainfit::deep {

void addProduct(float* result, Strided<float> left, const float* right, ProductShape shape) {
  addProductInBlocks<Four>(result, left, right, shape);
}

double softmax(std::span<float> scores) {
  // Smaller chances would lead to subnormal numbers, which processors are very slow with.
  constexpr float lowestPower = -30;
  float largest = scores[0];
  for (const float score : scores) largest = greater(largest, score);
  float total = 0;
  // Four at a time even at the end, so that a result does not depend on where it lies.
  for (Index first = 0; first < scores.size(); first += 4) {
    const auto powerAt = [&](Index lane) {
      return greater(scores[lesser(first + lane, scores.size() - 1)] - largest, lowestPower);
    };
    const Eigen::Array4f raised = Eigen::Array4f(powerAt(0), powerAt(1), powerAt(2), powerAt(3)).exp();
    for (Index lane = 0; lane < 4 && first + lane < scores.size(); ++lane) {
      scores[first + lane] = raised[static_cast<Eigen::Index>(lane)];
      total += scores[first + lane];
    }
  }
  const float share = 1 / total;
  for (float& chance : scores) chance *= share;
  return largest + std::log(static_cast<double>(total));
}

}  // namespace plainfit::deep
