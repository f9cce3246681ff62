#include "families/neurons/layers.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "kernels/product.h"
#include "model/chances.h"

namespace plainfit {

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

double Layers::slopeAt(double value) const {
  if (activation_ == Activation::relu) return value > 0 ? 1 : 0;
  return activation_ == Activation::tanh ? 1 - square(value) : value * (1 - value);
}

void Layers::activate(std::span<double> sums) const {
  if (activation_ == Activation::relu) {
    for (double& sum : sums) sum = sum > 0 ? sum : 0;
    return;
  }
  // σ(z) = (1 + tanh(z / 2)) / 2.
  const double scale = activation_ == Activation::sigmoid ? 0.5 : 1;
  // Two at a time even at the end: Eigen rounds a lone number otherwise, and results would depend on where it lies.
  for (Index first = 0; first < sums.size(); first += 2) {
    const Index second = std::min(first + 1, sums.size() - 1);
    const Eigen::Array2d values = (scale * Eigen::Array2d(sums[first], sums[second])).tanh() * scale + (1 - scale);
    sums[first] = values[0];
    sums[second] = values[1];
  }
}

void Layers::forward(const Matrix& inputs, std::span<const Index> examples, Pass& pass) const {
  const Index count = examples.size();
  pass.values.resize(weights_.size() + 1);
  pass.values[0].reshape(count, inputs.columns());
  for (Index place = 0; place < count; ++place) copyInto(pass.values[0][place], inputs[examples[place]]);

  for (Index layer = 0; layer < weights_.size(); ++layer) {
    const Matrix& weights = weights_[layer];
    const Matrix& from = pass.values[layer];
    Matrix& sums = pass.values[layer + 1];
    sums.reshape(count, weights.columns());
    for (Index place = 0; place < count; ++place) copyInto(sums[place], weights[from.columns()]);
    addProduct(sums.cells().data(), {from.cells().data(), from.columns(), 1}, weights.cells().data(),
               {count, from.columns(), sums.columns()});
    if (layer + 1 < weights_.size()) activate(sums.cells());
  }
}

double Layers::loss(Numbers targets, std::span<const Index> examples, Pass& pass) const {
  const Matrix& outputs = pass.values.back();
  pass.blames.resize(pass.values.size());
  Matrix& blames = pass.blames.back();
  blames.reshape(outputs.rows(), outputs.columns());
  pass.chances.reshape(outputs.rows(), classCount_);
  double total = 0;
  for (Index place = 0; place < examples.size(); ++place) {
    const double target = targets[examples[place]];
    if (classCount_ == 0) {
      blames[place][0] = outputs[place][0] - target;
      total += square(blames[place][0]) / 2;
      continue;
    }
    const auto truth = static_cast<Index>(target);
    total += softmax(outputs[place], pass.chances[place]) - scoreOfClass(outputs[place], truth);
    for (Index output = 0; output < outputs.columns(); ++output) {
      const Index classNumber = outputs.columns() == 1 ? 1 : output;
      blames[place][output] = pass.chances[place][classNumber] - (classNumber == truth ? 1 : 0);
    }
  }
  return total;
}

void Layers::backward(Pass& pass, std::vector<Matrix>& gradient) const {
  gradient.resize(weights_.size());
  for (Index layer = weights_.size(); layer-- > 0;) {
    const Matrix& from = pass.values[layer];
    const Matrix& blames = pass.blames[layer + 1];
    Matrix& slopes = gradient[layer];
    slopes.reshape(from.columns() + 1, blames.columns());
    std::ranges::fill(slopes.cells(), 0.0);
    addProduct(slopes.cells().data(), {from.cells().data(), 1, from.columns()}, blames.cells().data(),
               {from.columns(), from.rows(), blames.columns()});
    for (Index place = 0; place < blames.rows(); ++place) addScaled(slopes[from.columns()], 1, blames[place]);
    if (layer > 0) blameLayerBefore(layer, pass);
  }
}

void Layers::blameLayerBefore(Index layer, Pass& pass) const {
  const Matrix& after = pass.blames[layer + 1];
  const Matrix& values = pass.values[layer];
  pass.transposed.reshape(after.columns(), values.columns());
  for (Index unit = 0; unit < after.columns(); ++unit) {
    for (Index input = 0; input < values.columns(); ++input)
      pass.transposed[unit][input] = weights_[layer][input][unit];
  }
  Matrix& blames = pass.blames[layer];
  blames.reshape(values.rows(), values.columns());
  std::ranges::fill(blames.cells(), 0.0);
  addProduct(blames.cells().data(), {after.cells().data(), after.columns(), 1}, pass.transposed.cells().data(),
             {values.rows(), after.columns(), values.columns()});
  for (Index cell = 0; cell < blames.cells().size(); ++cell) blames.cells()[cell] *= slopeAt(values.cells()[cell]);
}

}  // namespace plainfit
