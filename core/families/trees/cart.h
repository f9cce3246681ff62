#pragma once

#include <vector>

#include "base/step.h"
#include "data/dataset.h"
#include "families/trees/fast/splitter.h"

namespace plainfit {

struct TreeNode {
  Stretch stretch;
  Index depth = 0;
  Mixture mixture;
  Split split;
  /// The second child follows it; 0 in a leaf.
  Index firstChild = 0;

  [[nodiscard]] bool isLeaf() const { return firstChild == 0; }
  /// Its examples' mean, or their commonest class.
  [[nodiscard]] double answer() const;
};

/// A decision tree, grown greedily from the root (CART). The data must outlive it.
class Cart {
 public:
  struct Limits {
    Index depth;
    Index leafSize;
  };

  Cart(const Dataset& data, Impurity impurity, Limits limits);

  Steps grow();
  /// The nodes that a case passes, from the root to its leaf.
  [[nodiscard]] std::vector<Index> pathOf(Numbers features) const;
  [[nodiscard]] const TreeNode& leafOf(Numbers features) const;

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] const Encoder& encoder() const { return encoder_; }
  [[nodiscard]] Impurity impurity() const { return impurity_; }
  /// Level by level, the root first.
  [[nodiscard]] const std::vector<TreeNode>& nodes() const { return nodes_; }
  [[nodiscard]] Index leafCount() const { return (nodes_.size() + 1) / 2; }
  [[nodiscard]] std::vector<Index> examplesIn(Stretch stretch) const { return splitter_.examplesIn(stretch); }

 private:
  Steps split(Index node);
  void addNode(Stretch stretch, Index depth) { nodes_.push_back({stretch, depth, splitter_.mixtureOf(stretch)}); }
  [[nodiscard]] Index childFor(const TreeNode& node, Numbers features) const;

  const Dataset* data_;
  /// Scaling cannot change a tree, so it reads the features in their own units.
  Encoder encoder_;
  Impurity impurity_;
  Limits limits_;
  Splitter splitter_;
  std::vector<TreeNode> nodes_;
};

}  // namespace plainfit
