#pragma once

#include <cstdint>
#include <vector>

#include "base/matrix.h"

namespace plainfit {

enum class Impurity : std::uint8_t { gini, entropy, squaredError };

struct Mixture {
  /// How many examples each class has, each counted by its weight; empty for numbers.
  std::vector<double> counts;
  double weight = 0;
  double mean = 0;
  double impurity = 0;
  bool isPure = true;
  /// For classes with no weights, the sum of its counts' terms (fast/sides.h).
  double terms = 0;

  /// Masses that differ by less than this are equal on paper.
  [[nodiscard]] double rounding() const { return 1e-11 * impurity * weight; }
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

}  // namespace plainfit
