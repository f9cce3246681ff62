#include <cmath>

#include "families/deep/layers/layers.h"

namespace plainfit::deep {
namespace {

class Dense final : public Layer {
 public:
  Dense(Index inputs, Index units, double gain) : inputs_(inputs), units_(units), gain_(gain) {}

  [[nodiscard]] Index weightCount() const override { return (inputs_ + 1) * units_; }

  void initialise(std::span<float> weights, Random& random) const override {
    drawEvenly(weights.first(inputs_ * units_), std::sqrt(3 * gain_ / static_cast<double>(inputs_)), random);
  }

  [[nodiscard]] Record learned(FloatView weights) const override {
    return {{"weights", rowsOf(weights.first(inputs_ * units_), units_)}, {"biases", listOf(weights.last(units_))}};
  }

  void forward(FloatView weights, const Floats& input, Floats& output, Workspace& /*space*/) const override {
    const Index rows = input.size() / inputs_;
    output.resize(rows * units_);
    for (Index row = 0; row < rows; ++row) copyFloats(&output[row * units_], weights.last(units_).data(), units_);
    addProduct(output.data(), {input.data(), inputs_, 1}, weights.data(), {rows, inputs_, units_});
  }

  void backward(FloatView weights, const Floats& input, const Floats& delta, std::span<float> gradient,
                Floats& inputDelta, Workspace& space) const override {
    const Index rows = input.size() / inputs_;
    // ∂loss/∂W = xᵀδ, and ∂loss/∂b is the sum of the rows of δ.
    addProduct(gradient.data(), {input.data(), 1, inputs_}, delta.data(), {inputs_, rows, units_});
    constexpr float one = 1;
    addProduct(gradient.last(units_).data(), {&one, 0, 0}, delta.data(), {1, rows, units_});
    if (inputDelta.empty()) return;

    // ∂loss/∂x = δWᵀ.
    space.transposed.resize(units_ * inputs_);
    for (Index from = 0; from < inputs_; ++from) {
      for (Index unit = 0; unit < units_; ++unit)
        space.transposed[(unit * inputs_) + from] = weights[(from * units_) + unit];
    }
    addProduct(inputDelta.data(), {delta.data(), units_, 1}, space.transposed.data(), {rows, units_, inputs_});
  }

 private:
  Index inputs_;
  Index units_;
  double gain_;
};

}  // namespace

SharedLayer dense(Index inputs, Index units, double gain) { return std::make_shared<Dense>(inputs, units, gain); }

}  // namespace plainfit::deep
