#include "families/trees/out_of_bag.h"

#include <algorithm>

#include "kernels/partition.h"
#include "model/chances.h"

namespace plainfit {

OutOfBag::OutOfBag(const Dataset& data)
    : data_(&data),
      totals_(data.train().size(), std::max<Index>(1, data.classCount())),
      voters_(data.train().size()),
      losses_(voters_) {}

void OutOfBag::add(const FittedTree& tree, std::span<const Index> draws) {
  std::vector<Index> leftOut = indexesBelow(draws.size());
  std::vector<Index> spare(draws.size());
  leftOut.resize(partition(std::span(leftOut), spare.data(),
                           [&](Index example) { return static_cast<Index>(draws[example] == 0); }));
  const std::vector<Index> leaves = tree.leavesOf(data_->train().features, leftOut);
  for (Index place = 0; place < leaves.size(); ++place) {
    const Index example = leftOut[place];
    const double truth = data_->train().targets[example];
    count_ += static_cast<double>(voters_[example]++ == 0);
    if (data_->classCount() > 0) {
      tree.addChances(leaves[place], totals_[example]);
      losses_[example] = static_cast<double>(static_cast<double>(firstLeading(totals_[example])) != truth);
    } else {
      totals_[example][0] += tree.valueIn(leaves[place]);
      losses_[example] = square(truth - (totals_[example][0] / voters_[example]));
    }
  }
  loss_ = sum(losses_);
}

Value OutOfBag::score() const {
  std::vector<double> truths;
  for (Index example = 0; example < voters_.size() && data_->classCount() == 0; ++example) {
    if (voters_[example] > 0) truths.push_back(data_->train().targets[example]);
  }
  // The loss at which the score would be 0.
  const double whole = truths.empty() ? count_ : count_ * variance(truths);
  return whole > 0 ? Value(1 - (loss_ / whole)) : Value();
}

}  // namespace plainfit
