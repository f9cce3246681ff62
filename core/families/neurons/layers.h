#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/matrix.h"
#include "base/random.h"

namespace plainfit {

enum class Activation : std::uint8_t { tanh, relu, sigmoid };

/// The numbers that some rows make on their way through the layers and back. It can be used again for other rows.
struct Pass {
  /// For the inputs and then each layer, a row of values for each example. The last layer's are plain sums.
  std::vector<Matrix> values;
  /// In the same places: how much the example's loss changes with each unit's sum.
  std::vector<Matrix> blames;
  /// Each example's chances, if it has a class.
  Matrix chances;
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
  /// The slope of the activation where it has this value.
  [[nodiscard]] double slopeAt(double value) const;

  /// Takes the chosen rows of `inputs` through the layers.
  void forward(const Matrix& inputs, std::span<const Index> examples, Pass& pass) const;
  /// After `forward`: the summed loss against the examples' targets. It also blames the outputs.
  double loss(Numbers targets, std::span<const Index> examples, Pass& pass) const;
  /// After `loss`: passes the blame back, and gives the gradient of the summed loss, shaped like the weights.
  void backward(Pass& pass, std::vector<Matrix>& gradient) const;

 private:
  void activate(std::span<double> sums) const;
  void blameLayerBefore(Index layer, Pass& pass) const;

  std::vector<Matrix> weights_;
  Activation activation_;
  Index classCount_;
};

}  // namespace plainfit
