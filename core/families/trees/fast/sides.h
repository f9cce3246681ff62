#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "families/trees/mixture.h"

namespace plainfit {

// The two sides of a split, as a node's examples pass one by one from the second to the first. A side's mass is its
// impurity times its weight. Each kind is a class of its own, so that the compiler makes a loop for each.
//
// `mayBeat` is false only where the split surely has more mass than the bar. It is multiplied out, so that most
// thresholds are passed over without a division.

/// What all of a tree's nodes share.
struct Targets {
  Numbers numbers;
  std::vector<std::uint8_t> classes;
  std::vector<double> weights;
  Impurity impurity = Impurity::squaredError;
  /// c·log₂ c for each count c, where the impurity is the entropy.
  std::vector<double> logTerms;

  /// What a class's count adds to a side's sum of terms.
  [[nodiscard]] double termOf(double count) const {
    return impurity == Impurity::gini ? count * count : logTerms[static_cast<Index>(count)];
  }
  [[nodiscard]] double massOf(double count, double terms) const {
    return std::max(0.0, impurity == Impurity::gini ? count - (terms / count) : termOf(count) - terms);
  }
  /// For counts that are not whole.
  [[nodiscard]] double massOf(Numbers counts) const {
    const double weight = sum(counts);
    double mass = 0;
    for (const double count : counts) {
      if (count > 0) mass += count * (impurity == Impurity::gini ? 1 - (count / weight) : std::log2(weight / count));
    }
    return mass;
  }
};

struct Masses {
  double firstWeight;
  double first;
  double secondWeight;
  double second;
};

class NumberSides {
 public:
  NumberSides(const Targets& targets, const Mixture& node, std::span<double> /*room*/)
      : numbers_(targets.numbers.data()),
        mean_(node.mean),
        total_(node.weight),
        mass_(node.impurity * node.weight),
        secondSquares_(mass_) {}

  void pass(std::uint32_t example) {
    const double offset = numbers_[example] - mean_;
    ++count_;
    sum_ += offset;
    firstSquares_ += square(offset);
    secondSquares_ -= square(offset);
  }
  [[nodiscard]] bool mayBeat(double bar) const {
    return !(square(sum_) * total_ < (mass_ - bar) * count_ * (total_ - count_));
  }
  [[nodiscard]] Masses masses() const {
    return {count_, firstSquares_ - (square(sum_) / count_), total_ - count_,
            secondSquares_ - (square(sum_) / (total_ - count_))};
  }

 private:
  const double* numbers_;
  double mean_;
  double total_;
  double mass_;
  /// All about the node's mean.
  double secondSquares_;
  double firstSquares_ = 0;
  double sum_ = 0;
  double count_ = 0;
};

template <Impurity Kind>
class ClassSides {
 public:
  /// `room` has a place for each class.
  ClassSides(const Targets& targets, const Mixture& node, std::span<double> room)
      : targets_(&targets),
        classes_(targets.classes.data()),
        counts_(node.counts.data()),
        passed_(room.data()),
        total_(node.weight),
        secondTerms_(node.terms) {
    for (double& count : room) count = 0;
  }

  void pass(std::uint32_t example) {
    const std::uint8_t own = classes_[example];
    const double before = passed_[own]++;
    ++count_;
    firstTerms_ += growthFrom(before);
    secondTerms_ -= growthFrom(counts_[own] - before - 1);
  }
  [[nodiscard]] bool mayBeat(double bar) const {
    const double rest = total_ - count_;
    return Kind != Impurity::gini ||
           !((firstTerms_ * rest) + (secondTerms_ * count_) < (total_ - bar) * (1 - 1e-12) * count_ * rest);
  }
  [[nodiscard]] Masses masses() const {
    return {count_, targets_->massOf(count_, firstTerms_), total_ - count_,
            targets_->massOf(total_ - count_, secondTerms_)};
  }

 private:
  [[nodiscard]] double growthFrom(double count) const {
    return Kind == Impurity::gini ? (2 * count) + 1 : targets_->termOf(count + 1) - targets_->termOf(count);
  }

  const Targets* targets_;
  const std::uint8_t* classes_;
  const double* counts_;
  double* passed_;
  double total_;
  double secondTerms_;
  double firstTerms_ = 0;
  double count_ = 0;
};

class WeightedSides {
 public:
  /// `room` has two places for each class.
  WeightedSides(const Targets& targets, const Mixture& node, std::span<double> room)
      : targets_(&targets),
        total_(node.weight),
        first_(room.first(node.counts.size())),
        second_(room.last(node.counts.size())) {
    for (double& count : first_) count = 0;
    copyInto(second_, node.counts);
  }

  void pass(std::uint32_t example) {
    first_[targets_->classes[example]] += targets_->weights[example];
    second_[targets_->classes[example]] -= targets_->weights[example];
  }
  [[nodiscard]] bool mayBeat(double bar) const {
    Pair weights{};
    Pair squares{};
    for (Index each = 0; each < first_.size(); ++each) {
      const Pair counts{first_[each], second_[each]};
      weights += counts;
      squares += counts * counts;
    }
    const double both = weights[0] * weights[1];
    return targets_->impurity != Impurity::gini || both < 1e-9 * square(total_) ||
           !((squares[0] * weights[1]) + (squares[1] * weights[0]) < (total_ - bar) * (1 - 1e-12) * both);
  }
  [[nodiscard]] Masses masses() const {
    return {sum(first_), targets_->massOf(first_), sum(second_), targets_->massOf(second_)};
  }

 private:
  const Targets* targets_;
  double total_;
  std::span<double> first_;
  std::span<double> second_;
};

}  // namespace plainfit
