#include "families/trees/cart.h"

#include <algorithm>

#include "families/trees/narration.h"
#include "model/chances.h"

namespace plainfit {
namespace {

std::vector<double> rowWeightsOf(const Dataset& data) {
  std::vector<double> weights(data.isWeighted() ? data.train().size() : 0);
  for (Index example = 0; example < weights.size(); ++example)
    weights[example] = data.weightOf(data.train().targets[example]);
  return weights;
}

}  // namespace

double TreeNode::answer() const {
  const std::vector<double>& counts = mixture.counts;
  return counts.empty() ? mixture.mean : static_cast<double>(firstLeading(counts));
}

Cart::Cart(const Dataset& data, Impurity impurity, Limits limits)
    : data_(&data),
      encoder_(data.encoderWith(Scaling::none)),
      impurity_(impurity),
      limits_(limits),
      splitter_(data.train().targets, data.classCount(), impurity, rowWeightsOf(data)) {
  addNode({.count = data.train().size()}, 0);
}

Steps Cart::grow() {
  for (const Input& input : encoder_.inputs()) {
    std::vector<double> values(data_->train().size());
    input.scaleRows(data_->train().features, 0, values);
    splitter_.addInput(std::move(values));
    co_yield Step();
  }

  // A split adds its two children to the list, so each of them gets its turn too.
  for (Index node = 0; node < nodes_.size(); ++node) {
    const bool maySplit = !nodes_[node].mixture.isPure && nodes_[node].depth < limits_.depth;
    if (maySplit) co_yield split(node);
    if (nodes_[node].isLeaf())
      co_yield Step(Level::example, "step.tree.leaf", [&] { return leafTold(*this, node, maySplit); });
  }
  co_yield Step(Level::epoch, "step.tree.done",
                [&] { return Record{{"count", leafCount()}, {"depth", nodes_.back().depth}}; });
}

/// Finds each input's best threshold, and takes the input whose sides are least impure.
Steps Cart::split(Index node) {
  constexpr Index mostRowsToldInDetail = 40;
  constexpr Index rowsWorthAPause = 5000;
  const TreeNode parent = nodes_[node];
  const double rounding = Splitter::roundingOf(parent.mixture);
  co_yield Step(Level::example, "step.tree.node", [&] { return impurityTold(*this, node); });

  Split best;
  for (Index input = 0; input < encoder_.size(); ++input) {
    std::vector<Split> tried;
    const Split found = splitter_.bestSplit(parent.stretch, parent.mixture, input, limits_.leafSize,
                                            data_->train().size() <= mostRowsToldInDetail ? &tried : nullptr);
    if (parent.stretch.count > rowsWorthAPause) co_yield Step();
    for (const Split& each : tried)
      co_yield Step(Level::detail, "step.tree.try", [&] { return splitTold(*this, node, each); });
    if (found.firstCount == 0) continue;
    co_yield Step(Level::example, "step.tree.candidate", [&] { return splitTold(*this, node, found); });
    if (best.firstCount == 0 || found.mass() < best.mass() - rounding) best = found;
  }
  if (best.firstCount == 0) co_return;

  splitter_.apply(parent.stretch, best, parent.depth + 1 == limits_.depth);
  nodes_[node].split = best;
  nodes_[node].firstChild = nodes_.size();
  addNode({parent.stretch.first, best.firstCount}, parent.depth + 1);
  addNode({parent.stretch.first + best.firstCount, parent.stretch.count - best.firstCount}, parent.depth + 1);
  co_yield Step(Level::epoch, "step.tree.split", [&] { return chosenSplitTold(*this, node); });
}

Index Cart::childFor(const TreeNode& node, Numbers features) const {
  return node.firstChild + (encoder_.inputs()[node.split.input].unscaled(features) <= node.split.threshold ? 0 : 1);
}

std::vector<Index> Cart::pathOf(Numbers features) const {
  std::vector<Index> path{0};
  while (!nodes_[path.back()].isLeaf()) path.push_back(childFor(nodes_[path.back()], features));
  return path;
}

const TreeNode& Cart::leafOf(Numbers features) const {
  Index node = 0;
  while (!nodes_[node].isLeaf()) node = childFor(nodes_[node], features);
  return nodes_[node];
}

}  // namespace plainfit
