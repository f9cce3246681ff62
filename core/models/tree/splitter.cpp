#include "models/tree/splitter.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace plainfit {

Splitter::Splitter(Numbers targets, Index classCount, Impurity impurity)
    : targets_(targets),
      classCount_(classCount),
      impurity_(impurity),
      terms_(targets.size() + 1),
      lists_(1),
      goesFirst_(targets.size()),
      spare_(targets.size()) {
  for (std::uint32_t example = 0; example < targets.size(); ++example) {
    const double count = example + 1;
    terms_[example + 1] = count * (impurity == Impurity::entropy ? std::log2(count) : count);
    lists_[0].push_back({0, example, classCount > 0 ? static_cast<std::uint32_t>(targets[example]) : 0});
  }
}

void Splitter::addInput(Numbers values) {
  std::vector<Entry> sorted(values.size());
  const std::vector<Index> order = orderOf(values);
  for (Index place = 0; place < order.size(); ++place) {
    sorted[place] = lists_[0][order[place]];
    sorted[place].value = values[order[place]];
  }
  lists_.push_back(std::move(sorted));
}

std::span<const Splitter::Entry> Splitter::entriesOf(Stretch node, Index input) const {
  return std::span(lists_[input + 1]).subspan(node.first, node.count);
}

std::vector<Index> Splitter::examplesIn(Stretch node) const {
  std::vector<Index> examples;
  for (const Entry& entry : std::span(lists_[0]).subspan(node.first, node.count)) examples.push_back(entry.example);
  return examples;
}

double Splitter::massOf(double count, double terms) const {
  return std::max(0.0,
                  impurity_ == Impurity::gini ? count - (terms / count) : terms_[static_cast<Index>(count)] - terms);
}

Mixture Splitter::mixtureOf(Stretch node) const {
  Mixture mixture{.counts = std::vector<double>(classCount_)};
  std::vector<double> targets;
  for (const Index example : examplesIn(node)) targets.push_back(targets_[example]);
  mixture.isPure = std::ranges::min(targets) == std::ranges::max(targets);
  mixture.mean = mixture.isPure ? targets.front() : mean(targets);
  if (classCount_ == 0) {
    mixture.impurity = mixture.isPure ? 0 : variance(targets);
    return mixture;
  }
  for (const double target : targets) ++mixture.counts[static_cast<Index>(target)];
  double terms = 0;
  for (const double count : mixture.counts) terms += terms_[static_cast<Index>(count)];
  mixture.impurity = massOf(static_cast<double>(node.count), terms) / static_cast<double>(node.count);
  return mixture;
}

Split Splitter::bestSplit(Stretch node, const Mixture& mixture, Index input, Index fewest,
                          std::vector<Split>* tried) const {
  const std::span<const Entry> entries = entriesOf(node, input);
  const double rounding = roundingOf(node, mixture);
  std::vector<Index> passed(classCount_);
  // For classes, each side's sum of terms. For numbers, its sum of squares about the node's mean.
  double firstTerms = 0;
  double secondTerms = classCount_ == 0 ? mixture.impurity * static_cast<double>(node.count) : 0;
  for (const double count : mixture.counts) secondTerms += terms_[static_cast<Index>(count)];
  double firstSum = 0;

  Split best{.firstMass = std::numeric_limits<double>::infinity()};
  for (Index count = 1; count + fewest <= node.count; ++count) {
    const Entry& entry = entries[count - 1];
    if (classCount_ == 0) {
      const double offset = targets_[entry.example] - mixture.mean;
      firstSum += offset;
      firstTerms += square(offset);
      secondTerms -= square(offset);
    } else {
      const Index before = passed[entry.classNumber]++;
      const Index left = static_cast<Index>(mixture.counts[entry.classNumber]) - before;
      firstTerms += terms_[before + 1] - terms_[before];
      secondTerms += terms_[left - 1] - terms_[left];
    }
    const double next = entries[count].value;
    if (count < fewest || next == entry.value) continue;

    const auto firstCount = static_cast<double>(count);
    const auto secondCount = static_cast<double>(node.count - count);
    const double middle = (entry.value + next) / 2;
    const Split split{
        .input = input,
        .threshold = middle < next ? middle : entry.value,
        .firstCount = count,
        .firstMass = classCount_ == 0 ? firstTerms - (square(firstSum) / firstCount) : massOf(firstCount, firstTerms),
        .secondMass =
            classCount_ == 0 ? secondTerms - (square(firstSum) / secondCount) : massOf(secondCount, secondTerms)};
    if (tried != nullptr) tried->push_back(split);
    if (split.mass() < best.mass() - rounding) best = split;
  }
  return best;
}

void Splitter::apply(Stretch node, const Split& split) {
  const std::span<const Entry> deciding = entriesOf(node, split.input);
  for (Index place = 0; place < node.count; ++place)
    goesFirst_[deciding[place].example] = place < split.firstCount ? 1 : 0;
  for (std::vector<Entry>& list : lists_) {
    Index kept = node.first;
    Index moved = 0;
    // Writing to both sides and counting only one spares a branch that could not be predicted.
    for (Index place = node.first; place < node.first + node.count; ++place) {
      const Entry entry = list[place];
      list[kept] = spare_[moved] = entry;
      kept += goesFirst_[entry.example];
      moved += 1 - goesFirst_[entry.example];
    }
    std::copy_n(spare_.data(), moved, list.data() + kept);
  }
}

}  // namespace plainfit
