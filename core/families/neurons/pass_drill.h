#pragma once

#include <memory>
#include <vector>

#include "families/neurons/layers.h"
#include "model/drill.h"

namespace plainfit {

/// One row and a small network, as they are told to a learner.
struct HandPass {
  /// As in Layers.
  std::vector<Matrix> weights;
  Activation activation = Activation::tanh;
  Index classCount = 0;
  Index row = 0;
  std::vector<double> inputs;
  /// A class number, or the scaled target.
  double target = 0;
};

/// A drill for each stage of the pass: each layer's values on the way forward, each layer's δ on the way back, and the
/// first layer's gradient. All that is given is rounded to two decimals first, so that it can be told exactly.
/// Throws a Problem for a network that is too large to do by hand.
std::vector<std::unique_ptr<Drill>> stagesOf(HandPass pass);

}  // namespace plainfit
