#include <algorithm>
#include <cmath>

#include "families/deep/layers/layers.h"

namespace plainfit::deep {
namespace {

class Normalisation final : public Layer {
 public:
  explicit Normalisation(Index width) : width_(width), meanOf_(width, 1 / static_cast<float>(width)) {}

  [[nodiscard]] Index weightCount() const override { return 2 * width_; }
  void initialise(std::span<float> weights, Random& /*random*/) const override {
    std::ranges::fill(weights.first(width_), 1);
  }

  [[nodiscard]] Record learned(FloatView weights) const override {
    return {{"gains", listOf(weights.first(width_))}, {"biases", listOf(weights.last(width_))}};
  }

  void forward(FloatView weights, const Floats& input, Floats& output, Workspace& space) const override {
    const Index rows = input.size() / width_;
    Floats& deviations = space.spare;
    deviations.resize(rows);
    space.kept.resize(input.size());
    output.resize(input.size());
    for (Index row = 0; row < rows; ++row) {
      const float* given = &input[row * width_];
      float* scores = &space.kept[row * width_];
      float* own = &output[row * width_];
      const float mean = dot(given, meanOf_.data(), width_);
      for (Index column = 0; column < width_; ++column) scores[column] = given[column] - mean;
      const float deviation = deviations[row] = std::sqrt((dot(scores, scores, width_) * meanOf_[0]) + 1e-5F);
      for (Index column = 0; column < width_; ++column) {
        scores[column] /= deviation;
        own[column] = (scores[column] * weights[column]) + weights[width_ + column];
      }
    }
  }

  void backward(FloatView weights, const Floats& /*input*/, const Floats& delta, std::span<float> gradient,
                Floats& inputDelta, Workspace& space) const override {
    const Floats& deviations = space.spare;
    Floats scoreDeltas(width_);
    for (Index row = 0; row < deviations.size(); ++row) {
      const float* scores = &space.kept[row * width_];
      const float* own = &delta[row * width_];
      for (Index column = 0; column < width_; ++column) {
        gradient[column] += own[column] * scores[column];
        scoreDeltas[column] = own[column] * weights[column];
      }
      addScaled(&gradient[width_], 1, own, width_);
      if (inputDelta.empty()) continue;
      // Each input also moves the row's mean and its deviation.
      const float viaMean = dot(scoreDeltas.data(), meanOf_.data(), width_);
      const float viaDeviation = dot(scoreDeltas.data(), scores, width_) * meanOf_[0];
      for (Index column = 0; column < width_; ++column)
        scoreDeltas[column] -= viaMean + (scores[column] * viaDeviation);
      addScaled(&inputDelta[row * width_], 1 / deviations[row], scoreDeltas.data(), width_);
    }
  }

 private:
  Index width_;
  /// A row's dot product with this is its mean.
  Floats meanOf_;
};

}  // namespace

SharedLayer normalisation(Index width) { return std::make_shared<Normalisation>(width); }

}  // namespace plainfit::deep
