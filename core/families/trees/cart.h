#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "base/random.h"
#include "base/step.h"
#include "families/trees/fast/splitter.h"
#include "model/model.h"

namespace plainfit {

struct TreeNode {
  Stretch stretch;
  Index depth = 0;
  Mixture mixture;
  Split split;
  /// The other children follow it; 0 in a leaf.
  Index firstChild = 0;
  Index childCount = 0;
  /// Under a split with a branch for each label: its own label.
  double label = missing;

  [[nodiscard]] bool isLeaf() const { return firstChild == 0; }
  /// Its examples' mean, or their commonest class.
  [[nodiscard]] double answer() const;
};

/// By how much a split lowers its node's impurity. What is 0 on paper is 0.
inline double gainOf(const TreeNode& node, const Split& split) {
  const double fall = (node.mixture.impurity * node.mixture.weight) - split.mass();
  return fall <= node.mixture.rounding() ? 0 : fall / node.mixture.weight;
}

/// The data's own targets, with its class weights.
TreeTargets targetsOf(const Dataset& data, Impurity impurity);

/// The parameters `maxDepth` and `minLeaf`.
std::vector<Parameter> treeLimits(Value depth);

/// A decision tree, grown greedily from the root (CART). The inputs must outlive it, and be sorted before it grows.
class Cart {
 public:
  struct Limits {
    Index depth;
    Index leafSize;
    /// For a forest: each node tries only so many features, which `random` draws.
    Index features = std::numeric_limits<Index>::max();
    Random* random = nullptr;
  };

  static Limits limitsIn(const Task& task);

  Cart(const SortedInputs& inputs, TreeTargets targets, Limits limits);

  Steps grow();
  /// The same, with nothing told.
  Job growQuietly();

  /// The nodes that a case passes, from the root to its leaf, or to a node that has no branch for its label.
  [[nodiscard]] std::vector<Index> pathOf(Numbers features) const;
  [[nodiscard]] const TreeNode& endOf(Numbers features) const;

  [[nodiscard]] const Dataset& data() const { return sorted_->data(); }
  [[nodiscard]] const SortedInputs& sorted() const { return *sorted_; }
  [[nodiscard]] const Input& inputOf(const Split& split) const { return sorted_->inputs()[split.input]; }
  [[nodiscard]] Impurity impurity() const { return impurity_; }
  /// Level by level, the root first.
  [[nodiscard]] const std::vector<TreeNode>& nodes() const { return nodes_; }
  [[nodiscard]] Index leafCount() const { return static_cast<Index>(std::ranges::count_if(nodes_, &TreeNode::isLeaf)); }
  [[nodiscard]] std::vector<Index> examplesIn(Stretch stretch) const { return splitter_.examplesIn(stretch); }
  /// For each feature, by how much its best split lowers the root's impurity.
  [[nodiscard]] Numbers rootGains() const { return rootGains_; }

 private:
  Steps split(Index node);
  /// The inputs of one that the node has not tried yet: the next, or in a forest any.
  Stretch drawFeature(Index drawnBefore);
  /// For a feature with a branch for each label.
  Steps tryBranches(Index node, Index input, Split* best);
  /// Keeps the better split, and notes the root's gains.
  void consider(Index node, const Split& split, Split& best);
  void apply(Index node, const Split& split);
  void dealOut(Stretch stretch, Index input, std::span<const Branch> branches);
  void addNode(Stretch stretch, Index depth) { nodes_.push_back({stretch, depth, splitter_.mixtureOf(stretch)}); }
  /// 0 where the case goes no further.
  [[nodiscard]] Index childFor(const TreeNode& node, Numbers features) const;

  const SortedInputs* sorted_;
  Impurity impurity_;
  Limits limits_;
  Splitter splitter_;
  std::vector<TreeNode> nodes_;
  std::vector<double> rootGains_;
  /// The inputs of each feature that has any.
  std::vector<Stretch> features_;
};

}  // namespace plainfit
