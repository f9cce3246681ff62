#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/matrix.h"

namespace plainfit {

enum class Impurity : std::uint8_t { gini, entropy, squaredError };

/// A stretch of the splitter's lists, which holds one node's examples.
struct Stretch {
  Index first = 0;
  Index count = 0;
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

struct Mixture {
  /// How many examples each class has, each counted by its weight; empty for numbers.
  std::vector<double> counts;
  double weight = 0;
  double mean = 0;
  double impurity = 0;
  bool isPure = true;
};

/// Finds splits. The examples are sorted once by each input, and a split only deals those lists out to its sides, so
/// trying every threshold of an input takes one sweep.
class Splitter {
 public:
  /// The targets must outlive it. Examples of classes may each have a weight; with none, all count once.
  Splitter(Numbers targets, Index classCount, Impurity impurity, std::vector<double> weights);

  void addInput(std::vector<double> values);
  [[nodiscard]] std::vector<Index> examplesIn(Stretch node) const;
  [[nodiscard]] Mixture mixtureOf(Stretch node) const;
  /// The input's split with the least mass that leaves `fewest` examples on each side; of equals, the lowest. Its
  /// `firstCount` is 0 if there is none. `tried` receives every split that was possible.
  Split bestSplit(Stretch node, const Mixture& mixture, Index input, Index fewest,
                  std::vector<Split>* tried = nullptr) const;
  /// Sides that are `final` will not be split again.
  void apply(Stretch node, const Split& split, bool final);

  /// Masses that differ by less than this are equal on paper.
  static double roundingOf(const Mixture& mixture) { return 1e-11 * mixture.impurity * mixture.weight; }

 private:
  struct Entry {
    std::uint32_t example;
    /// Equal values have equal ranks.
    std::uint32_t rank;
  };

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
  std::vector<std::vector<double>> values_;
  std::vector<std::uint8_t> classes_;
  std::vector<std::uint8_t> goesFirst_;
  std::vector<Entry> spare_;
};

}  // namespace plainfit
