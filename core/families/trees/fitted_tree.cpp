#include "families/trees/fitted_tree.h"

#include <algorithm>

namespace plainfit {

FittedTree::FittedTree(const Cart& tree) : FittedTree(tree, [](const TreeNode& leaf) { return leaf.answer(); }) {}

FittedTree::FittedTree(const Cart& tree, FunctionRef<double(const TreeNode&)> valueOf)
    : inputs_(tree.sorted().inputs().data()) {
  nodes_.reserve(tree.nodes().size());
  for (const TreeNode& node : tree.nodes()) {
    if (!node.isLeaf()) {
      nodes_.push_back({static_cast<std::uint32_t>(node.split.input), static_cast<std::uint32_t>(node.firstChild),
                        node.split.threshold});
      continue;
    }
    nodes_.push_back({.value = valueOf(node)});
    if (node.mixture.isPure || node.mixture.counts.empty()) continue;
    nodes_.back().input = static_cast<std::uint32_t>(shares_.size() + 1);
    for (const double count : node.mixture.counts) shares_.push_back(count / node.mixture.weight);
  }
}

const FittedTree::Node& FittedTree::leafOf(Numbers features) const {
  const Node* node = nodes_.data();
  while (node->firstChild != 0)
    node = &nodes_[node->firstChild + (inputs_[node->input].unscaled(features) <= node->value ? 0 : 1)];
  return *node;
}

void FittedTree::addChances(Numbers features, std::span<double> totals) const {
  const Node& leaf = leafOf(features);
  if (leaf.input == 0) {
    ++totals[static_cast<std::uint32_t>(leaf.value)];
  } else {
    addScaled(totals, 1, Numbers(shares_).subspan(leaf.input - 1, totals.size()));
  }
}

void FittedTree::addChances(const Matrix& features, Matrix& totals) const {
  for (Index row = 0; row < features.rows(); ++row) addChances(features[row], totals[row]);
}

void FittedTree::addValues(const Matrix& features, std::span<double> totals) const {
  for (Index row = 0; row < features.rows(); ++row) totals[row] += valueAt(features[row]);
}

std::vector<double> answersOfLatest(const Dataset& data, std::span<const FittedTree> trees, const Matrix& features,
                                    bool areClasses) {
  std::vector<double> answers;
  for (const FittedTree& tree : trees.last(std::min(trees.size(), mostTreesShown))) {
    for (Index row = 0; row < features.rows(); ++row) {
      const double value = tree.valueAt(features[row]);
      answers.push_back(areClasses ? data.targetCell(value) : value);
    }
  }
  return answers;
}

void limitTrees(const Dataset& data, Index trees, Index mostRowsInTrees) {
  const Index most = mostRowsInTrees / data.train().size();
  if (trees > most)
    throw Problem("problem.too-many-trees", {{"count", trees}, {"rows", data.train().size()}, {"max", most}});
}

}  // namespace plainfit
