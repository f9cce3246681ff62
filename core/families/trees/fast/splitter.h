#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "families/trees/fast/sorted_inputs.h"

namespace plainfit {

enum class Impurity : std::uint8_t { gini, entropy, squaredError };

/// A stretch of the splitter's lists, which holds one node's examples.
struct Stretch {
  Index first = 0;
  Index count = 0;
};

struct Mixture {
  /// How many examples each class has, each counted by its weight; empty for numbers.
  std::vector<double> counts;
  double weight = 0;
  double mean = 0;
  double impurity = 0;
  bool isPure = true;
};

/// The examples of a node that have one value of an input.
struct Branch {
  double value = 0;
  Index count = 0;
  Mixture mixture;
};

struct Split {
  Index input = 0;
  /// Examples at or below it go to the first side.
  double threshold = 0;
  Index firstCount = 0;
  /// The first side's examples, each counted by its weight.
  double firstWeight = 0;
  /// Each side's impurity times its weight.
  double firstMass = 0;
  double secondMass = 0;

  [[nodiscard]] double mass() const { return firstMass + secondMass; }
};

/// What a tree is to learn. The targets must outlive it.
struct TreeTargets {
  Numbers values;
  /// 0 for numbers.
  Index classCount = 0;
  Impurity impurity = Impurity::squaredError;
  /// Examples of classes may each have a weight. With none, all count once.
  std::vector<double> weights;
  /// How often each example has been drawn, as many times in all as there are examples. With none, each once.
  std::vector<Index> draws;
};

/// Finds splits. The examples are sorted once by each input, and a split only deals those lists out to its sides, so
/// trying every threshold of an input takes one sweep.
class Splitter {
 public:
  explicit Splitter(TreeTargets targets);

  /// Takes its own copy of the lists, once they are sorted. They must outlive it.
  void take(const SortedInputs& sorted);

  [[nodiscard]] std::vector<Index> examplesIn(Stretch node) const;
  [[nodiscard]] Mixture mixtureOf(Stretch node) const {
    return mixtureAmong(std::span(lists_[0]).subspan(node.first, node.count));
  }
  /// In rising order of their values.
  [[nodiscard]] std::vector<Branch> branchesOf(Stretch node, Index input) const;
  /// The input's split with the least mass that leaves `fewest` examples on each side; of equals, the lowest. Its
  /// `firstCount` is 0 if there is none. `tried` receives every split that was possible.
  Split bestSplit(Stretch node, const Mixture& mixture, Index input, Index fewest,
                  std::vector<Split>* tried = nullptr) const;
  /// Sides that are `final` will not be split again.
  void apply(Stretch node, const Split& split, bool final);

  /// Masses that differ by less than this are equal on paper.
  static double roundingOf(const Mixture& mixture) { return 1e-11 * mixture.impurity * mixture.weight; }

 private:
  using Entry = SortedInputs::Entry;

  [[nodiscard]] Mixture mixtureAmong(std::span<const Entry> entries) const;
  [[nodiscard]] std::span<const Entry> entriesOf(Stretch node, Index input) const;
  [[nodiscard]] double massOf(double count, double terms) const;
  [[nodiscard]] Split withThreshold(Stretch node, Split split) const;
  /// One sweep over the thresholds. The compiler makes a loop of its own for each kind of impurity.
  template <Impurity Kind>
  Split sweep(Stretch node, const Mixture& mixture, Index input, Index fewest, std::vector<Split>* tried) const;

  /// The same without its tables, which are for whole counts.
  Split weightedSweep(Stretch node, const Mixture& mixture, Index input, Index fewest, std::vector<Split>* tried) const;
  [[nodiscard]] double massOf(Numbers counts) const;

  Numbers targets_;
  std::vector<double> weights_;
  Index classCount_;
  Impurity impurity_;
  /// For each count c, what it adds to a side's sum: c² for Gini, c·log₂ c for entropy.
  std::vector<double> terms_;
  /// A list for each input, after a first one in the table's order.
  std::vector<std::vector<Entry>> lists_;
  const SortedInputs* sorted_ = nullptr;
  std::vector<Index> draws_;
  std::vector<std::uint8_t> classes_;
  std::vector<std::uint8_t> goesFirst_;
  std::vector<Entry> spare_;
};

}  // namespace plainfit
