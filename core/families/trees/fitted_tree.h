#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "families/trees/cart.h"

namespace plainfit {

/// A grown tree of two-sided splits, with only what predicting needs, since an ensemble keeps hundreds.
class FittedTree {
 public:
  /// Each leaf answers with its mean or its commonest class, or with `valueOf` that leaf.
  explicit FittedTree(const Cart& tree);
  FittedTree(const Cart& tree, FunctionRef<double(const TreeNode&)> valueOf);

  [[nodiscard]] double valueAt(Numbers features) const { return valueIn(leavesOf(Matrix::ofRow(features)).front()); }
  /// For each row, or for some, its leaf's place among the tree's nodes.
  [[nodiscard]] std::vector<Index> leavesOf(const Matrix& features) const {
    return leavesOf(features, indexesBelow(features.rows()));
  }
  [[nodiscard]] std::vector<Index> leavesOf(const Matrix& features, std::span<const Index> rows) const;
  [[nodiscard]] double valueIn(Index leaf) const { return parts_->nodes[leaf].value; }
  /// Adds the leaf's share of each class.
  void addChances(Index leaf, std::span<double> totals) const;
  /// The same for each row's leaf, and likewise its answer.
  void addChances(const Matrix& features, Matrix& totals) const;
  void addValues(const Matrix& features, std::span<double> totals) const;

 private:
  struct Node {
    /// In a leaf: 0 if all its rows are of one class, and else 1 more than where its shares start.
    std::uint32_t feature : 31 = 0;
    std::uint32_t asksForLabel : 1 = 0;
    /// 0 in a leaf.
    std::uint32_t firstChild = 0;
    /// The threshold or the label, or a leaf's answer.
    double value = 0;
  };

  struct Parts {
    std::vector<Node> nodes;
    std::vector<double> shares;
  };

  /// Shared, so that an ensemble's checkpoints cost little.
  std::shared_ptr<const Parts> parts_;
};

/// The pictures of an ensemble show this many of its latest trees.
constexpr Index mostTreesShown = 12;

/// For `Predictor::innerValues`: each of those trees' answer for each row, with classes as cells of the target.
std::vector<double> answersOfLatest(const Dataset& data, std::span<const FittedTree> trees, const Matrix& features,
                                    bool areClasses);

/// Throws a Problem if the rows times the trees are more than so many.
void limitTrees(const Dataset& data, Index trees, Index mostRowsInTrees);

}  // namespace plainfit
