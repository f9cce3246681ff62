#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "families/trees/fast/sides.h"
#include "families/trees/fast/sorted_inputs.h"

namespace plainfit {

/// Finds splits. The examples are sorted once by each feature, and a split only deals those lists out to its sides, so
/// trying every threshold or every label of a feature takes one sweep. A node's examples are a stretch of each list.
class Splitter {
 public:
  /// The inputs must outlive it, and be sorted before `start`.
  Splitter(const SortedInputs& sorted, TreeTargets targets);
  void start();

  [[nodiscard]] std::vector<Index> examplesIn(Stretch node) const;
  [[nodiscard]] Mixture mixtureOf(Stretch node) const {
    return mixtureAmong(std::span(inTableOrder_).subspan(node.first, node.count));
  }
  /// In rising order of their values.
  [[nodiscard]] std::vector<Branch> branchesOf(Stretch node, Index input) const;

  /// Splits must leave `fewest` examples on each side.
  struct Search {
    Stretch node;
    const Mixture* mixture;
    /// The feature's first.
    Index input;
    Index fewest;
    /// If there is one, it receives every threshold's split.
    std::vector<Split>* tried = nullptr;
  };
  /// The best split of each of a feature's inputs that has one. Of equal thresholds it is the lowest. They last until
  /// the next search, and lack their `threshold`.
  std::span<const Split> bestSplits(const Search& search);
  [[nodiscard]] Split withThreshold(Stretch node, Split split) const;
  /// Sides that are `final` will not be split again.
  void apply(Stretch node, const Split& split, bool final);

 private:
  using Entry = SortedInputs::Entry;

  [[nodiscard]] Mixture mixtureAmong(std::span<const Entry> entries) const;
  [[nodiscard]] std::span<const Entry> entriesOf(Stretch node, Index input) const;
  template <typename Sides>
  void sweep(const Search& search, std::span<double> room);
  template <typename Sides>
  void sweepLabels(const Search& search, std::span<double> room);

  const SortedInputs* sorted_;
  Targets targets_;
  Index classCount_;
  std::vector<Index> draws_;
  std::vector<Entry> inTableOrder_;
  /// Its own copies. Until it has to change them, it reads the sorted ones.
  std::vector<std::vector<Entry>> lists_;
  std::vector<Split> found_;
  std::vector<double> room_;
  std::vector<std::uint8_t> goesFirst_;
  std::vector<Entry> spare_;
};

}  // namespace plainfit
