#pragma once

#include <memory>
#include <span>

#include "base/random.h"
#include "families/deep/floats.h"

namespace plainfit::deep {

/// What a layer has to hand besides its numbers, during one pass forward and back.
struct Workspace {
  /// Where the rows are tokens: the first row of each sequence, and then the number of rows.
  std::span<const Index> starts;
  /// What the way forward leaves for the way back.
  Floats kept;
  Floats spare;
  Floats transposed;
};

/// One function in a network, with its derivative. It takes many examples at once, one after another, and its weights
/// are the network's to keep. δ is ∂loss/∂value.
class Layer {
 public:
  virtual ~Layer() = default;

  [[nodiscard]] virtual Index weightCount() const { return 0; }
  /// Multiplications for one example on the way forward, roughly.
  [[nodiscard]] virtual Index work() const { return weightCount(); }
  /// The weights are 0 before.
  virtual void initialise(std::span<float> /*weights*/, Random& /*random*/) const {}
  [[nodiscard]] virtual Record learned(FloatView /*weights*/) const { return {}; }

  virtual void forward(FloatView weights, const Floats& input, Floats& output, Workspace& space) const = 0;
  /// From the output's δ, adds to the weights' gradient and to the input's δ. That is empty if it is not wanted.
  virtual void backward(FloatView weights, const Floats& input, const Floats& delta, std::span<float> gradient,
                        Floats& inputDelta, Workspace& space) const = 0;
};

using SharedLayer = std::shared_ptr<const Layer>;

/// A list of rows with `width` numbers each.
inline List rowsOf(FloatView numbers, Index width) {
  return listOf(numbers.size() / width, [&](Index row) { return listOf(numbers.subspan(row * width, width)); });
}

inline void drawEvenly(std::span<float> weights, double limit, Random& random) {
  for (float& weight : weights) weight = static_cast<float>(random.between(-limit, limit));
}

}  // namespace plainfit::deep
