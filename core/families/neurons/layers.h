#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"
#include "base/random.h"
#include "families/neurons/activation.h"

namespace plainfit {

/// The numbers that some rows make on their way through the layers and back. It can be used again for other rows.
struct Pass {
  /// For the inputs and then each layer, a row of values for each example. The last layer's are plain sums.
  std::vector<Matrix> values;
  /// In the same places δ = ∂loss/∂z: how much the example's loss changes with each unit's sum.
  std::vector<Matrix> deltas;
  /// Each example's chances, if it has a class.
  Matrix chances;
  /// Room for one layer's Wᵀ.
  Matrix transposed;
};

/// Layers of units, each connected to all units of the layer before.
class Layers {
 public:
  /// `sizes` counts the inputs and then each layer's units. With classes the outputs are scores (model/chances.h) and
  /// the loss is −ln(chance of the true class). Without, it is half the squared error.
  Layers(std::span<const Index> sizes, Activation activation, Index classCount, Random& random);

  /// For each layer, a row of weights for each of its inputs and a last row of biases; a column is a unit.
  [[nodiscard]] const std::vector<Matrix>& weights() const { return weights_; }
  std::vector<Matrix>& weights() { return weights_; }
  [[nodiscard]] Activation activation() const { return activation_; }

  /// Takes the chosen rows of `inputs` through the layers.
  void forward(const Matrix& inputs, std::span<const Index> examples, Pass& pass) const;
  /// After `forward`: the summed loss against the examples' targets. It also sets the outputs' δ. Any class weights
  /// multiply both.
  double loss(Numbers targets, std::span<const Index> examples, Pass& pass, Numbers classWeights = {}) const;
  /// After `loss`: passes δ back, and gives the gradient of the summed loss, shaped like the weights.
  void backpropagate(Pass& pass, std::vector<Matrix>& gradient) const;

 private:
  std::vector<Matrix> weights_;
  Activation activation_;
  Index classCount_;
};

}  // namespace plainfit
