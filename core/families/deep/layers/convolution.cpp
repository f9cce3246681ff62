#include "families/deep/layers/layers.h"

namespace plainfit::deep {
namespace {

class Convolution final : public Layer {
 public:
  Convolution(Shape input, Index filters)
      : shape_(input), onPatches_(dense(filterSide * filterSide * input.channels, filters, 2)) {}

  [[nodiscard]] Index weightCount() const override { return onPatches_->weightCount(); }
  [[nodiscard]] Index work() const override { return shape_.cells() * weightCount(); }
  void initialise(std::span<float> weights, Random& random) const override { onPatches_->initialise(weights, random); }
  [[nodiscard]] Record learned(FloatView weights) const override { return onPatches_->learned(weights); }

  void forward(FloatView weights, const Floats& input, Floats& output, Workspace& space) const override {
    Floats& patches = space.kept;
    setZeros(patches, filterSide * filterSide * input.size());
    forEachPatchRow(input.size() / shape_.size(), [&](Index inPatches, Index inInput, Index count) {
      copyFloats(&patches[inPatches], &input[inInput], count);
    });
    onPatches_->forward(weights, patches, output, space);
  }

  void backward(FloatView weights, const Floats& input, const Floats& delta, std::span<float> gradient,
                Floats& inputDelta, Workspace& space) const override {
    Floats& patchDeltas = space.spare;
    setZeros(patchDeltas, inputDelta.empty() ? 0 : space.kept.size());
    onPatches_->backward(weights, space.kept, delta, gradient, patchDeltas, space);
    if (inputDelta.empty()) return;
    // A cell lies in nine patches, and gets its δ from them all.
    forEachPatchRow(input.size() / shape_.size(), [&](Index inPatches, Index inInput, Index count) {
      addScaled(&inputDelta[inInput], 1, &patchDeltas[inPatches], count);
    });
  }

 private:
  /// Tells where each row of each patch lies, as far as it is within the maps.
  template <typename Visit>
  void forEachPatchRow(Index examples, Visit visit) const {
    const auto [width, height, channels] = shape_;
    for (Index line = 0; line < examples * height; ++line) {
      const Index down = line % height;
      const Index firstRow = down == 0 ? 1 : 0;
      const Index endRow = down + 1 == height ? 2 : 3;
      for (Index across = 0; across < width; ++across) {
        const Index cell = (line * width) + across;
        const Index firstColumn = across == 0 ? 1 : 0;
        const Index endColumn = across + 1 == width ? 2 : 3;
        for (Index row = firstRow; row < endRow; ++row) {
          visit(((((cell * filterSide) + row) * filterSide) + firstColumn) * channels,
                (cell + (row * width) + firstColumn - width - 1) * channels, (endColumn - firstColumn) * channels);
        }
      }
    }
  }

  Shape shape_;
  SharedLayer onPatches_;
};

}  // namespace

SharedLayer convolution(Shape input, Index filters) { return std::make_shared<Convolution>(input, filters); }

}  // namespace plainfit::deep
