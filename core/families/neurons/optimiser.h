#pragma once

#include <cstdint>
#include <vector>

#include "base/matrix.h"

namespace plainfit {

/// Turns gradients into moves of the weights. With g the batch's mean gradient plus l2·w + l1·sign(w):
///
/// - sgd: w −= rate·g.
/// - momentum: v = 0.9·v + g, and w −= rate·v.
/// - adam: running means m of g (0.9) and s of g² (0.999), each corrected for starting at 0; w −= rate·m / (√s + 1e-8).
///
/// Biases are not penalised. Under L1, a weight that would cross zero stops at it, so weights can become exactly 0.
class Optimiser {
 public:
  enum class Rule : std::uint8_t { adam, sgd, momentum };

  Optimiser(Rule rule, double rate, double l1, double l2) : rule_(rule), rate_(rate), l1_(l1), l2_(l2) {}

  /// `gradient` is the sum over `count` rows, and is used up.
  void update(std::vector<Matrix>& weights, std::vector<Matrix>& gradient, Index count);

 private:
  void penalise(const Matrix& weights, Matrix& gradient) const;
  void turnIntoMove(Index layer, std::span<double> gradient);

  Rule rule_;
  double rate_;
  double l1_;
  double l2_;
  std::vector<std::vector<double>> means_;
  std::vector<std::vector<double>> squares_;
  /// 0.9 and 0.999 to the power of the number of updates.
  double meanFading_ = 1;
  double squareFading_ = 1;
};

}  // namespace plainfit
