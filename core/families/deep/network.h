#pragma once

#include <optional>
#include <vector>

#include "families/deep/layer.h"

namespace plainfit::deep {

/// The numbers that some examples make on their way through a network and back. It can be used again for others.
struct Pass {
  /// The input, and then each layer's output.
  std::vector<Floats> values{1};
  /// In the same places.
  std::vector<Floats> deltas;
  std::vector<Workspace> spaces;
  /// As in a Workspace.
  std::vector<Index> starts;

  Floats& input() { return values.front(); }
};

/// Layers one after another, with all their weights in one list.
class Network {
 public:
  /// With `residualFrom`, the values at that place in a pass are added to the layer's output.
  void add(SharedLayer layer, std::optional<Index> residualFrom = {});
  /// Throws a Problem, before it takes any room, if the network is too large to train in a page.
  void initialise(Random& random);

  [[nodiscard]] Index layerCount() const { return links_.size(); }
  [[nodiscard]] Index work() const { return work_; }
  [[nodiscard]] const Floats& weights() const { return weights_; }
  Floats& weights() { return weights_; }
  [[nodiscard]] FloatView weightsOf(Index layer) const;
  /// Nothing for a layer with more weights than anyone would read.
  [[nodiscard]] Record learnedBy(Index layer) const;

  void forward(Pass& pass) const;
  /// After `forward`, and given the output's δ: adds to the gradient, which is shaped like the weights.
  void backward(Pass& pass, const Floats& outputDelta, Floats& gradient, bool reachesInput = false) const;

  static constexpr Index mostListedWeights = 40'000;

 private:
  struct Link {
    SharedLayer layer;
    Index firstWeight = 0;
    std::optional<Index> residualFrom;
  };

  std::vector<Link> links_;
  Index weightCount_ = 0;
  Index work_ = 0;
  Floats weights_;
};

/// Sums −ln(chance of the target) over rows of scores, each times its weight, and gives the scores' δ.
double crossEntropy(const Floats& scores, std::span<const Index> targets, FloatView weights, Floats& delta);

}  // namespace plainfit::deep
