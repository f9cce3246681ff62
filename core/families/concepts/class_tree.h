#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/matrix.h"

namespace plainfit {

/// What category utility needs to know of a class.
struct Predictability {
  double rows = 0;
  /// The sum of each label's count, squared.
  double squares = 0;

  /// How many of a row's labels one expects to guess, by guessing each with its share in the class: Σ P(label)².
  [[nodiscard]] double guessed() const { return squares / square(rows); }
};

/// The labels that knowing a row's class lets one guess beyond what knowing the whole does, for each of the classes.
double categoryUtility(std::span<const Predictability> classes, Predictability whole);

/// A hierarchy of classes, each of which counts the labels of its rows. Class 0 is the root. A row is a list of
/// category numbers (data/categories.h).
class ClassTree {
 public:
  struct Class {
    Predictability sums;
    std::vector<std::uint32_t> counts;
    Index parent = 0;
    std::vector<Index> children;
    /// Only in a leaf.
    std::vector<Index> examples;
  };

  explicit ClassTree(Index categoryCount) : classes_{{.counts = std::vector<std::uint32_t>(categoryCount)}} {}

  [[nodiscard]] const Class& operator[](Index which) const { return classes_[which]; }
  /// A class as it would be with one more row, and two as they would be together.
  [[nodiscard]] Predictability with(Index which, std::span<const Index> row) const;
  [[nodiscard]] Predictability together(Index first, Index second, std::span<const Index> row) const;
  /// Whether all its rows are just like this one.
  [[nodiscard]] bool holdsOnly(Index which, std::span<const Index> row) const;
  [[nodiscard]] std::vector<Index> examplesUnder(Index which) const;

  void count(Index which, std::span<const Index> row);
  void settle(Index leaf, Index example) { classes_[leaf].examples.push_back(example); }
  /// These three give the class that they make: an empty one, a leaf's own copy under it, and two's new parent.
  Index addChild(Index parent);
  Index pushDown(Index leaf);
  Index merge(Index first, Index second);
  /// Its children take its place.
  void split(Index which);

 private:
  std::vector<Class> classes_;
};

}  // namespace plainfit
