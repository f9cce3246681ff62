#include "families/deep/network.h"

#include "base/message.h"

namespace plainfit::deep {

void Network::add(SharedLayer layer, std::optional<Index> residualFrom) {
  const Index firstWeight = weightCount_;
  weightCount_ += layer->weightCount();
  work_ += layer->work();
  links_.push_back({std::move(layer), firstWeight, residualFrom});
}

void Network::initialise(Random& random) {
  constexpr Index mostWeights = 1'000'000;
  constexpr Index mostWork = 10'000'000;
  if (weightCount_ > mostWeights)
    throw Problem("problem.too-many-weights", {{"count", weightCount_}, {"max", mostWeights}});
  if (work_ > mostWork) throw Problem("problem.too-much-work", {{"count", work_}, {"max", mostWork}});
  weights_.resize(weightCount_);
  for (const Link& link : links_)
    link.layer->initialise(std::span(weights_).subspan(link.firstWeight, link.layer->weightCount()), random);
}

FloatView Network::weightsOf(Index layer) const {
  return FloatView(weights_).subspan(links_[layer].firstWeight, links_[layer].layer->weightCount());
}

Record Network::learnedBy(Index layer) const {
  return weightsOf(layer).size() > mostListedWeights ? Record() : links_[layer].layer->learned(weightsOf(layer));
}

void Network::forward(Pass& pass) const {
  pass.values.resize(layerCount() + 1);
  pass.spaces.resize(layerCount());
  for (Index layer = 0; layer < layerCount(); ++layer) {
    const Link& link = links_[layer];
    Floats& output = pass.values[layer + 1];
    pass.spaces[layer].starts = pass.starts;
    link.layer->forward(weightsOf(layer), pass.values[layer], output, pass.spaces[layer]);
    if (link.residualFrom) addScaled(output.data(), 1, pass.values[*link.residualFrom].data(), output.size());
  }
}

void Network::backward(Pass& pass, const Floats& outputDelta, Floats& gradient, bool reachesInput) const {
  pass.deltas.resize(layerCount());
  for (Index place = 0; place < layerCount(); ++place)
    setZeros(pass.deltas[place], place > 0 || reachesInput ? pass.values[place].size() : 0);
  for (Index layer = layerCount(); layer-- > 0;) {
    const Link& link = links_[layer];
    const Floats& delta = layer + 1 < layerCount() ? pass.deltas[layer + 1] : outputDelta;
    const FloatView weights = weightsOf(layer);
    link.layer->backward(weights, pass.values[layer], delta,
                         std::span(gradient).subspan(link.firstWeight, weights.size()), pass.deltas[layer],
                         pass.spaces[layer]);
    if (!link.residualFrom) continue;
    Floats& skipped = pass.deltas[*link.residualFrom];
    addScaled(skipped.data(), 1, delta.data(), skipped.size());
  }
}

double crossEntropy(const Floats& scores, std::span<const Index> targets, FloatView weights, Floats& delta) {
  const Index width = scores.size() / targets.size();
  double loss = 0;
  delta = scores;
  for (Index row = 0; row < targets.size(); ++row) {
    const std::span<float> chances(&delta[row * width], width);
    loss += weights[row] * (softmax(chances) - scores[(row * width) + targets[row]]);
    // δ is the chance, minus 1 for the target.
    chances[targets[row]] -= 1;
    for (float& own : chances) own *= weights[row];
  }
  return loss;
}

}  // namespace plainfit::deep
