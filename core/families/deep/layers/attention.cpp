#include <cmath>

#include "families/deep/layers/layers.h"

namespace plainfit::deep {
namespace {

class Attention final : public Layer {
 public:
  Attention(Index heads, Index headSize)
      : heads_(heads), size_(headSize), width_(heads * headSize), scale_(1 / std::sqrt(static_cast<float>(headSize))) {}

  void forward(FloatView /*weights*/, const Floats& input, Floats& output, Workspace& space) const override {
    setZeros(output, input.size() / 3);
    Index shareCount = 0;
    forEachQuery(space.starts, [&](const Lookup& lookup) { shareCount += lookup.count; });
    space.kept.resize(shareCount);
    forEachQuery(space.starts, [&](const Lookup& lookup) {
      const std::span<float> shares(&space.kept[lookup.shares], lookup.count);
      for (Index token = 0; token < lookup.count; ++token)
        shares[token] = scale_ * dot(&input[lookup.query], &input[keyOf(lookup, token)], size_);
      softmax(shares);
      for (Index token = 0; token < lookup.count; ++token)
        addScaled(&output[lookup.output], shares[token], &input[valueOf(lookup, token)], size_);
    });
  }

  void backward(FloatView /*weights*/, const Floats& input, const Floats& delta, std::span<float> /*gradient*/,
                Floats& inputDelta, Workspace& space) const override {
    Floats& shareDeltas = space.spare;
    shareDeltas.resize(space.starts.back());
    if (inputDelta.empty()) return;
    forEachQuery(space.starts, [&](const Lookup& lookup) {
      const float* shares = &space.kept[lookup.shares];
      for (Index token = 0; token < lookup.count; ++token) {
        shareDeltas[token] = dot(&delta[lookup.output], &input[valueOf(lookup, token)], size_);
        addScaled(&inputDelta[valueOf(lookup, token)], shares[token], &delta[lookup.output], size_);
      }
      // Through the softmax: a score's δ is its share times how far that share's δ lies above their weighted mean.
      const float mean = dot(shares, shareDeltas.data(), lookup.count);
      for (Index token = 0; token < lookup.count; ++token) {
        const float productDelta = scale_ * shares[token] * (shareDeltas[token] - mean);
        addScaled(&inputDelta[lookup.query], productDelta, &input[keyOf(lookup, token)], size_);
        addScaled(&inputDelta[keyOf(lookup, token)], productDelta, &input[lookup.query], size_);
      }
    });
  }

 private:
  /// Where the numbers lie for one token in one head. It looks at `count` tokens.
  struct Lookup {
    Index query;
    Index firstKey;
    Index count;
    Index shares;
    Index output;
  };

  [[nodiscard]] Index keyOf(const Lookup& lookup, Index token) const { return lookup.firstKey + (3 * width_ * token); }
  [[nodiscard]] Index valueOf(const Lookup& lookup, Index token) const { return keyOf(lookup, token) + width_; }

  template <typename Visit>
  void forEachQuery(std::span<const Index> starts, Visit visit) const {
    Index shares = 0;
    for (Index sequence = 0; sequence + 1 < starts.size(); ++sequence) {
      const Index first = starts[sequence];
      for (Index head = 0; head < heads_; ++head) {
        for (Index row = first; row < starts[sequence + 1]; ++row) {
          visit(Lookup{.query = (3 * width_ * row) + (head * size_),
                       .firstKey = (3 * width_ * first) + width_ + (head * size_),
                       .count = row - first + 1,
                       .shares = shares,
                       .output = (width_ * row) + (head * size_)});
          shares += row - first + 1;
        }
      }
    }
  }

  Index heads_;
  Index size_;
  Index width_;
  float scale_;
};

}  // namespace

SharedLayer attention(Index heads, Index headSize) { return std::make_shared<Attention>(heads, headSize); }

}  // namespace plainfit::deep
