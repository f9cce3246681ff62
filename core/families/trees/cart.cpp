#include "families/trees/cart.h"

#include <utility>

#include "families/trees/narration.h"
#include "model/chances.h"

namespace plainfit {
namespace {

/// Its `firstCount` is 0 if the branches are no split.
Split splitInto(std::span<const Branch> branches, Index input, Index fewest) {
  Split split{.input = input, .firstCount = branches.size() > 1 ? branches.front().count : 0};
  // There are no two sides, so the first has the mass of all branches.
  for (const Branch& branch : branches) {
    split.firstMass += branch.mixture.weight * branch.mixture.impurity;
    if (branch.count < fewest) split.firstCount = 0;
  }
  return split;
}

}  // namespace

double TreeNode::answer() const {
  return mixture.counts.empty() ? mixture.mean : static_cast<double>(firstLeading(mixture.counts));
}

TreeTargets targetsOf(const Dataset& data, Impurity impurity) {
  std::vector<double> weights(data.isWeighted() ? data.train().size() : 0);
  for (Index example = 0; example < weights.size(); ++example)
    weights[example] = data.weightOf(data.train().targets[example]);
  return {data.train().targets, data.classCount(), data.classCount() == 0 ? Impurity::squaredError : impurity,
          std::move(weights)};
}

std::vector<Parameter> treeLimits(Value depth) {
  return {Parameter::whole("maxDepth", std::move(depth), {1, 1e6}, {1, 10}),
          Parameter::whole("minLeaf", 1, {1, 1e6}, {1, 20}).rarelyNeeded()};
}

Cart::Limits Cart::limitsIn(const Task& task) {
  return {
      .depth = static_cast<Index>(task.settings.numberOr("maxDepth", static_cast<double>(task.data->train().size()))),
      .leafSize = task.settings.whole("minLeaf")};
}

Cart::Cart(const SortedInputs& inputs, TreeTargets targets, Limits limits)
    : sorted_(&inputs),
      impurity_(targets.impurity),
      limits_(limits),
      splitter_(inputs, std::move(targets)),
      rootGains_(data().table().features.size()),
      features_(inputs.features()) {
  addNode({.count = data().train().size()}, 0);
}

Steps Cart::grow() {
  splitter_.start();
  // A split adds its children to the list, so each of them gets its turn too.
  for (Index node = 0; node < nodes_.size(); ++node) {
    const bool maySplit = !nodes_[node].mixture.isPure && nodes_[node].depth < limits_.depth;
    if (maySplit) co_yield split(node);
    if (nodes_[node].isLeaf())
      co_yield Step(Level::example, "step.tree.leaf", [&] { return leafTold(*this, node, maySplit); });
  }
  co_yield Step(Level::epoch, "step.tree.done",
                [&] { return Record{{"count", leafCount()}, {"depth", nodes_.back().depth}}; });
}

Job Cart::growQuietly() {
  constexpr Index stepsBetweenPauses = 2000;
  Index played = 0;
  for (Steps steps = grow(); steps.next();) {
    if (steps.item().isSilent() || ++played % stepsBetweenPauses == 0) co_yield 0;
  }
}

/// Finds each input's best split, and takes the input whose sides are least impure.
Steps Cart::split(Index node) {
  constexpr Index mostRowsToldInDetail = 40;
  constexpr Index rowsWorthAPause = 5000;
  const Stretch rows = nodes_[node].stretch;
  const bool tellsTries = limits_.random == nullptr && data().train().size() <= mostRowsToldInDetail;
  const auto told = [&](const Split& split) { return splitTold(*this, node, splitter_.withThreshold(rows, split)); };
  co_yield Step(Level::example, "step.tree.node", [&] { return impurityTold(*this, node); });

  Split best;
  // A forest's node draws more features for as long as none can split it.
  for (Index drawn = 0; drawn < features_.size() && (drawn < limits_.features || best.firstCount == 0); ++drawn) {
    const Index input = drawFeature(drawn).first;
    if (rows.count > rowsWorthAPause) co_yield Step();
    if (sorted_->hasBranchEach(input)) {
      co_yield tryBranches(node, input, &best);
      continue;
    }
    std::vector<Split> tried;
    for (const Split& found :
         splitter_.bestSplits({rows, &nodes_[node].mixture, input, limits_.leafSize, tellsTries ? &tried : nullptr})) {
      // A label has only the one split.
      if (tellsTries && inputOf(found).label) tried = {found};
      if (tellsTries)
        co_yield Step(Level::detail, "step.tree.try", tried.size(), [&](Index place) { return told(tried[place]); });
      co_yield Step(Level::example, "step.tree.candidate", [&] { return told(found); });
      consider(node, found, best);
    }
  }
  if (best.firstCount == 0) co_return;
  apply(node, best);
  // The first splits are the outline of the story.
  constexpr Index mostNodesInOutline = 1000;
  co_yield Step(node < mostNodesInOutline ? Level::epoch : Level::example,
                sorted_->hasBranchEach(best.input) ? "step.tree.branch-out" : "step.tree.split",
                [&] { return chosenSplitTold(*this, node); });
}

Stretch Cart::drawFeature(Index drawnBefore) {
  if (limits_.features < features_.size())
    std::swap(features_[drawnBefore], features_[drawnBefore + limits_.random->below(features_.size() - drawnBefore)]);
  return features_[drawnBefore];
}

Steps Cart::tryBranches(Index node, Index input, Split* best) {
  std::vector<Branch> branches = splitter_.branchesOf(nodes_[node].stretch, input);
  const Split found = splitInto(branches, input, limits_.leafSize);
  if (found.firstCount == 0) co_return;
  co_yield tellBranches(this, node, found, std::move(branches));
  consider(node, found, *best);
}

void Cart::consider(Index node, const Split& split, Split& best) {
  // The earlier one wins a tie.
  if (best.firstCount == 0 || split.mass() < best.mass() - nodes_[node].mixture.rounding()) best = split;
  if (node > 0) return;
  double& rootGain = rootGains_[inputOf(split).feature];
  rootGain = std::max(rootGain, gainOf(nodes_.front(), split));
}

void Cart::apply(Index node, const Split& split) {
  const Stretch whole = nodes_[node].stretch;
  const Index depth = nodes_[node].depth + 1;
  nodes_[node].split = split;
  nodes_[node].firstChild = nodes_.size();
  if (sorted_->hasBranchEach(split.input)) {
    const std::vector<Branch> branches = splitter_.branchesOf(whole, split.input);
    dealOut(whole, split.input, branches);
    Index first = whole.first;
    for (const Branch& branch : branches) {
      nodes_.push_back(
          {.stretch = {first, branch.count}, .depth = depth, .mixture = branch.mixture, .label = branch.value});
      first += branch.count;
    }
  } else {
    nodes_[node].split = splitter_.withThreshold(whole, split);
    splitter_.apply(whole, split, depth == limits_.depth);
    addNode({whole.first, split.firstCount}, depth);
    addNode({whole.first + split.firstCount, whole.count - split.firstCount}, depth);
  }
  nodes_[node].childCount = nodes_.size() - nodes_[node].firstChild;
}

/// By halving the branches again and again, since the splitter deals to two sides.
void Cart::dealOut(Stretch stretch, Index input, std::span<const Branch> branches) {
  if (branches.size() < 2) return;
  const std::span<const Branch> lower = branches.first(branches.size() / 2);
  Split halves{.input = input};
  for (const Branch& branch : lower) halves.firstCount += branch.count;
  splitter_.apply(stretch, halves, false);
  dealOut({stretch.first, halves.firstCount}, input, lower);
  dealOut({stretch.first + halves.firstCount, stretch.count - halves.firstCount}, input,
          branches.subspan(lower.size()));
}

Index Cart::childFor(const TreeNode& node, Numbers features) const {
  if (node.isLeaf()) return 0;
  const double value = inputOf(node.split).unscaled(features);
  if (!sorted_->hasBranchEach(node.split.input)) return node.firstChild + (value <= node.split.threshold ? 0 : 1);
  const std::span<const TreeNode> children = std::span(nodes_).subspan(node.firstChild, node.childCount);
  const auto found = std::ranges::find(children, value, &TreeNode::label);
  return found == children.end() ? 0 : node.firstChild + static_cast<Index>(found - children.begin());
}

std::vector<Index> Cart::pathOf(Numbers features) const {
  std::vector<Index> path{0};
  while (const Index child = childFor(nodes_[path.back()], features)) path.push_back(child);
  return path;
}

const TreeNode& Cart::endOf(Numbers features) const {
  Index node = 0;
  while (const Index child = childFor(nodes_[node], features)) node = child;
  return nodes_[node];
}

}  // namespace plainfit
