#include <algorithm>

#include "families/deep/layers/layers.h"

namespace plainfit::deep {
namespace {

class Relu final : public Layer {
 public:
  void forward(FloatView /*weights*/, const Floats& input, Floats& output, Workspace& /*space*/) const override {
    output.resize(input.size());
    std::ranges::transform(input, output.begin(), [](float value) { return greater(0.0F, value); });
  }

  void backward(FloatView /*weights*/, const Floats& input, const Floats& delta, std::span<float> /*gradient*/,
                Floats& inputDelta, Workspace& /*space*/) const override {
    const Index count = inputDelta.size();
    for (Index place = 0; place < count; ++place) {
      const float passed = delta[place];
      inputDelta[place] += input[place] > 0 ? passed : 0;
    }
  }
};

}  // namespace

SharedLayer relu() { return std::make_shared<Relu>(); }

}  // namespace plainfit::deep
