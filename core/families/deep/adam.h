#pragma once

#include "families/deep/floats.h"

namespace plainfit::deep {

/// The rule of neurons/optimiser.h, in floats: running means m of the gradient (0.9) and s of its square (0.999), each
/// corrected for starting at 0, and w −= rate·m / (√s + 1e-8).
class Adam {
 public:
  /// `gradient` is the sum over `count` rows.
  void update(Floats& weights, const Floats& gradient, Index count, double rate);

 private:
  Floats means_;
  Floats squares_;
  /// 0.9 and 0.999 to the power of the number of updates.
  double meanFading_ = 1;
  double squareFading_ = 1;
};

}  // namespace plainfit::deep
