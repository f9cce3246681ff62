#include <array>

#include "families/deep/layers/layers.h"

namespace plainfit::deep {
namespace {

class Pooling final : public Layer {
 public:
  explicit Pooling(Shape input) : shape_(input) {}

  [[nodiscard]] Index work() const override { return shape_.size(); }

  void forward(FloatView /*weights*/, const Floats& input, Floats& output, Workspace& /*space*/) const override {
    const Index examples = input.size() / shape_.size();
    output.resize(examples * shape_.pooled().size());
    forEachWindow(examples, [&](auto lanes, Index pooled, const Window& window) {
      auto largest = load(lanes, &input[window[0]]);
      for (const Index cell : window) largest = greater(largest, load(lanes, &input[cell]));
      std::memcpy(&output[pooled], &largest, sizeof largest);
    });
  }

  void backward(FloatView /*weights*/, const Floats& input, const Floats& delta, std::span<float> /*gradient*/,
                Floats& inputDelta, Workspace& /*space*/) const override {
    forEachWindow(inputDelta.size() / shape_.size(), [&](auto lanes, Index pooled, const Window& window) {
      auto largest = load(lanes, &input[window[0]]);
      for (const Index cell : window) largest = greater(largest, load(lanes, &input[cell]));
      auto left = load(lanes, &delta[pooled]);
      for (const Index cell : window) {
        const auto taken = load(lanes, &input[cell]) == largest ? left : lanes;
        const auto total = load(lanes, &inputDelta[cell]) + taken;
        std::memcpy(&inputDelta[cell], &total, sizeof total);
        left -= taken;
      }
    });
  }

 private:
  /// At an odd edge a cell stands in it twice.
  using Window = std::array<Index, 4>;

  template <typename Lanes>
  static Lanes load(Lanes lanes, const float* first) {
    std::memcpy(&lanes, first, sizeof lanes);
    return lanes;
  }

  /// Visits four channels at once, and the last few one by one. `visit` first gets zeros of that kind.
  template <typename Visit>
  void forEachWindow(Index examples, Visit visit) const {
    const auto [width, height, channels] = shape_;
    const Index pooledHeight = shape_.pooled().height;
    Index pooled = 0;
    for (Index line = 0; line < examples * pooledHeight; ++line) {
      const Index down = 2 * (line % pooledHeight);
      const Index below = down + 1 < height ? width * channels : 0;
      for (Index across = 0; across < width; across += 2, pooled += channels) {
        const Index first = ((((line / pooledHeight * height) + down) * width) + across) * channels;
        const Index beside = across + 1 < width ? channels : 0;
        const auto windowAt = [&](Index own) { return Window{own, own + beside, own + below, own + below + beside}; };
        Index channel = 0;
        for (; channel + 4 <= channels; channel += 4) visit(Four{}, pooled + channel, windowAt(first + channel));
        for (; channel < channels; ++channel) visit(0.0F, pooled + channel, windowAt(first + channel));
      }
    }
  }

  Shape shape_;
};

}  // namespace

SharedLayer pooling(Shape input) { return std::make_shared<Pooling>(input); }

}  // namespace plainfit::deep
