#pragma once

#include <vector>

#include "base/formula.h"
#include "families/trees/fitted_tree.h"

namespace plainfit {

/// Each training row's votes from the trees that did not draw it. The data must outlive it.
class OutOfBag {
 public:
  explicit OutOfBag(const Dataset& data);

  /// `draws` says how often the tree drew each example.
  void add(const FittedTree& tree, std::span<const Index> draws);

  [[nodiscard]] bool isEmpty() const { return count_ == 0; }
  /// The share that is wrong, or the MSE.
  [[nodiscard]] double error() const { return loss_ / count_; }
  /// The accuracy or R².
  [[nodiscard]] Value score() const;
  [[nodiscard]] Formula errorTold() const { return Formula().add(loss_, "/", count_, "=", error()); }

 private:
  const Dataset* data_;
  Matrix totals_;
  std::vector<double> voters_;
  /// Each example's own: 1 if it is wrong, or its squared error.
  std::vector<double> losses_;
  double count_ = 0;
  double loss_ = 0;
};

}  // namespace plainfit
