#include "families/neurons/layers.h"

#include <algorithm>
#include <cmath>

#include "kernels/product.h"
#include "model/chances.h"

namespace plainfit {
namespace {

void setToZeros(Matrix& matrix, Index rows, Index columns) {
  matrix.reshape(rows, columns);
  std::ranges::fill(matrix.cells(), 0.0);
}

void transposeWithoutBiases(const Matrix& weights, Matrix& transposed) {
  transposed.reshape(weights.columns(), weights.rows() - 1);
  const Numbers cells = weights.cells();
  for (Index unit = 0, units = transposed.rows(); unit < units; ++unit) {
    const std::span<double> own = transposed[unit];
    for (Index input = 0; input < own.size(); ++input) own[input] = cells[(input * units) + unit];
  }
}

}  // namespace

Layers::Layers(std::span<const Index> sizes, Activation activation, Index classCount, Random& random)
    : activation_(activation), classCount_(classCount) {
  for (Index layer = 1; layer < sizes.size(); ++layer) {
    const Index inputs = sizes[layer - 1];
    Matrix& weights = weights_.emplace_back(inputs + 1, sizes[layer]);
    // Sized so that a signal neither dies out nor blows up from layer to layer (He for ReLU, else Glorot).
    const double limit = std::sqrt(
        6 / static_cast<double>(std::max<Index>(1, inputs + (activation == Activation::relu ? 0 : sizes[layer]))));
    for (double& weight : weights.cells()) weight = random.between(-limit, limit);
    for (double& bias : weights[inputs]) bias = random.between(-0.1, 0.1);
  }
}

void Layers::forward(const Matrix& inputs, std::span<const Index> examples, Pass& pass) const {
  const Index count = examples.size();
  pass.values.resize(weights_.size() + 1);
  pass.values[0].reshape(count, inputs.columns());
  for (Index example = 0; example < count; ++example) copyInto(pass.values[0][example], inputs[examples[example]]);

  for (Index layer = 0; layer < weights_.size(); ++layer) {
    const Matrix& weights = weights_[layer];
    const Matrix& before = pass.values[layer];
    const Numbers biases = weights[before.columns()];
    Matrix& values = pass.values[layer + 1];

    // z = b + a·W, and then a = f(z) in all layers but the last.
    values.reshape(count, weights.columns());
    for (Index example = 0; example < count; ++example) copyInto(values[example], biases);
    addProduct(values, before, weights);
    if (layer + 1 < weights_.size()) activate(activation_, values.cells());
  }
}

double Layers::loss(Numbers targets, std::span<const Index> examples, Pass& pass, Numbers classWeights) const {
  const Matrix& outputs = pass.values.back();
  pass.deltas.resize(pass.values.size());
  Matrix& deltas = pass.deltas.back();
  deltas.reshape(outputs.rows(), outputs.columns());
  pass.chances.reshape(outputs.rows(), classCount_);
  double total = 0;
  // For both losses, an output's δ is the prediction minus the target.
  for (Index example = 0; example < examples.size(); ++example) {
    const double target = targets[examples[example]];
    if (classCount_ == 0) {
      deltas[example][0] = outputs[example][0] - target;
      total += square(deltas[example][0]) / 2;
      continue;
    }
    const auto truth = static_cast<Index>(target);
    const double weight = classWeights.empty() ? 1 : classWeights[truth];
    total += weight * (softmax(outputs[example], pass.chances[example]) - scoreOfClass(outputs[example], truth));
    for (Index output = 0; output < outputs.columns(); ++output) {
      const Index classNumber = outputs.columns() == 1 ? 1 : output;
      deltas[example][output] = weight * (pass.chances[example][classNumber] - (classNumber == truth ? 1 : 0));
    }
  }
  return total;
}

void Layers::backpropagate(Pass& pass, std::vector<Matrix>& gradient) const {
  gradient.resize(weights_.size());
  for (Index layer = weights_.size(); layer-- > 0;) {
    const Matrix& before = pass.values[layer];
    const Matrix& deltas = pass.deltas[layer + 1];

    // ∂loss/∂W = aᵀ·δ, and ∂loss/∂b is δ summed over the examples.
    setToZeros(gradient[layer], before.columns() + 1, deltas.columns());
    addTransposedProduct(gradient[layer], before, deltas);
    const std::span<double> biasGradient = gradient[layer][before.columns()];
    for (Index example = 0; example < deltas.rows(); ++example) addScaled(biasGradient, 1, deltas[example]);
    if (layer == 0) break;

    // The layer before gets δ·Wᵀ, with each unit's share times its f′(z).
    Matrix& deltasBefore = pass.deltas[layer];
    transposeWithoutBiases(weights_[layer], pass.transposed);
    setToZeros(deltasBefore, before.rows(), before.columns());
    addProduct(deltasBefore, deltas, pass.transposed);
    multiplyByDerivatives(activation_, before.cells(), deltasBefore.cells());
  }
}

}  // namespace plainfit
