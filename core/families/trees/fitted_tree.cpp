#include "families/trees/fitted_tree.h"

#include <algorithm>
#include <array>
#include <utility>

namespace plainfit {

FittedTree::FittedTree(const Cart& tree) : FittedTree(tree, [](const TreeNode& leaf) { return leaf.answer(); }) {}

FittedTree::FittedTree(const Cart& tree, FunctionRef<double(const TreeNode&)> valueOf) {
  auto parts = std::make_shared<Parts>();
  parts_ = parts;
  auto& [nodes, shares] = *parts;
  nodes.reserve(tree.nodes().size());
  for (const TreeNode& node : tree.nodes()) {
    if (!node.isLeaf()) {
      const Input& input = tree.inputOf(node.split);
      nodes.push_back({static_cast<std::uint32_t>(input.feature), input.label ? 1U : 0U,
                       static_cast<std::uint32_t>(node.firstChild), input.label.value_or(node.split.threshold)});
      continue;
    }
    nodes.push_back({.value = valueOf(node)});
    if (node.mixture.isPure || node.mixture.counts.empty()) continue;
    nodes.back().feature = static_cast<std::uint32_t>(shares.size() + 1);
    for (const double count : node.mixture.counts) shares.push_back(count / node.mixture.weight);
  }
}

std::vector<Index> FittedTree::leavesOf(const Matrix& features, std::span<const Index> rows) const {
  // Many rows go down a level together, so that none waits for another's node to come from memory. Nothing branches on
  // their answers either, since those cannot be foreseen.
  constexpr Index together = 128;
  std::vector<Index> reached(rows.size());
  std::array<Index, together> moving{};
  const Node* nodes = parts_->nodes.data();
  for (Index first = 0; first < rows.size() && nodes[0].firstChild != 0; first += together) {
    Index count = std::min(together, rows.size() - first);
    for (Index place = 0; place < count; ++place) moving[place] = first + place;
    while (count > 0) {
      for (const Index which : std::span(moving).first(count)) {
        const Node& node = nodes[reached[which]];
        const double cell = features[rows[which]][node.feature];
        const Index answers = static_cast<Index>(cell > node.value) + (2 * static_cast<Index>(cell == node.value));
        reached[which] = node.firstChild + ((answers >> node.asksForLabel) & 1U);
      }
      for (const Index which : std::span(moving).first(std::exchange(count, 0))) {
        moving[count] = which;
        count += static_cast<Index>(nodes[reached[which]].firstChild != 0);
      }
    }
  }
  return reached;
}

void FittedTree::addChances(Index leaf, std::span<double> totals) const {
  const Node& node = parts_->nodes[leaf];
  if (node.feature == 0) {
    ++totals[static_cast<std::uint32_t>(node.value)];
  } else {
    addScaled(totals, 1, Numbers(parts_->shares).subspan(node.feature - 1, totals.size()));
  }
}

void FittedTree::addChances(const Matrix& features, Matrix& totals) const {
  const std::vector<Index> leaves = leavesOf(features);
  for (Index row = 0; row < leaves.size(); ++row) addChances(leaves[row], totals[row]);
}

void FittedTree::addValues(const Matrix& features, std::span<double> totals) const {
  const std::vector<Index> leaves = leavesOf(features);
  for (Index row = 0; row < leaves.size(); ++row) totals[row] += valueIn(leaves[row]);
}

std::vector<double> answersOfLatest(const Dataset& data, std::span<const FittedTree> trees, const Matrix& features,
                                    bool areClasses) {
  std::vector<double> answers;
  for (const FittedTree& tree : trees.last(std::min(trees.size(), mostTreesShown))) {
    for (const Index leaf : tree.leavesOf(features))
      answers.push_back(areClasses ? data.targetCell(tree.valueIn(leaf)) : tree.valueIn(leaf));
  }
  return answers;
}

void limitTrees(const Dataset& data, Index trees, Index mostRowsInTrees) {
  const Index most = mostRowsInTrees / data.train().size();
  if (trees > most)
    throw Problem("problem.too-many-trees", {{"count", trees}, {"rows", data.train().size()}, {"max", most}});
}

}  // namespace plainfit
