#include "families/deep/layers/layers.h"

namespace plainfit::deep {
namespace {

class Embedding final : public Layer {
 public:
  Embedding(Index tokens, Index places, Index width) : tokens_(tokens), places_(places), width_(width) {}

  [[nodiscard]] Index weightCount() const override { return (tokens_ + places_) * width_; }
  [[nodiscard]] Index work() const override { return width_; }
  void initialise(std::span<float> weights, Random& random) const override { drawEvenly(weights, 0.5, random); }

  [[nodiscard]] Record learned(FloatView weights) const override {
    return {{"tokens", rowsOf(weights.first(tokens_ * width_), width_)},
            {"places", rowsOf(weights.last(places_ * width_), width_)}};
  }

  void forward(FloatView weights, const Floats& input, Floats& output, Workspace& space) const override {
    setZeros(output, input.size() * width_);
    forEachVector(input, space.starts,
                  [&](Index row, Index vector) { addScaled(&output[row], 1, &weights[vector], width_); });
  }

  void backward(FloatView /*weights*/, const Floats& input, const Floats& delta, std::span<float> gradient,
                Floats& /*inputDelta*/, Workspace& space) const override {
    forEachVector(input, space.starts,
                  [&](Index row, Index vector) { addScaled(&gradient[vector], 1, &delta[row], width_); });
  }

 private:
  /// Pairs each row of the output with its token's vector, and then with its place's.
  template <typename Visit>
  void forEachVector(const Floats& input, std::span<const Index> starts, Visit visit) const {
    for (Index sequence = 0; sequence + 1 < starts.size(); ++sequence) {
      for (Index row = starts[sequence]; row < starts[sequence + 1]; ++row) {
        visit(row * width_, static_cast<Index>(input[row]) * width_);
        visit(row * width_, (tokens_ + row - starts[sequence]) * width_);
      }
    }
  }

  Index tokens_;
  Index places_;
  Index width_;
};

}  // namespace

SharedLayer embedding(Index tokens, Index places, Index width) {
  return std::make_shared<Embedding>(tokens, places, width);
}

}  // namespace plainfit::deep
