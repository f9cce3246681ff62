#include "families/trees/fast/splitter.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "kernels/partition.h"

namespace plainfit {

Splitter::Splitter(Numbers targets, Index classCount, Impurity impurity, std::vector<double> weights)
    : targets_(targets),
      weights_(std::move(weights)),
      classCount_(classCount),
      impurity_(impurity),
      terms_(targets.size() + 1),
      lists_(1, std::vector<Entry>(targets.size())),
      classes_(targets.size()),
      goesFirst_(targets.size()),
      spare_(targets.size()) {
  for (std::uint32_t example = 0; example < targets.size(); ++example) {
    const double count = example + 1;
    terms_[example + 1] = count * (impurity == Impurity::entropy ? std::log2(count) : count);
    lists_[0][example].example = example;
    if (classCount > 0) classes_[example] = static_cast<std::uint8_t>(targets[example]);
  }
}

void Splitter::addInput(std::vector<double> values) {
  const std::vector<Index> order = orderOf(values);
  std::vector<Entry>& sorted = lists_.emplace_back(values.size());
  std::uint32_t rank = 0;
  for (Index place = 0; place < order.size(); ++place) {
    rank += place > 0 && values[order[place - 1]] != values[order[place]] ? 1 : 0;
    sorted[place] = {static_cast<std::uint32_t>(order[place]), rank};
  }
  values_.push_back(std::move(values));
}

std::span<const Splitter::Entry> Splitter::entriesOf(Stretch node, Index input) const {
  return std::span(lists_[input + 1]).subspan(node.first, node.count);
}

std::vector<Index> Splitter::examplesIn(Stretch node) const {
  std::vector<Index> examples(node.count);
  for (Index place = 0; place < node.count; ++place) examples[place] = lists_[0][node.first + place].example;
  return examples;
}

double Splitter::massOf(double count, double terms) const {
  return std::max(0.0,
                  impurity_ == Impurity::gini ? count - (terms / count) : terms_[static_cast<Index>(count)] - terms);
}

Mixture Splitter::mixtureOf(Stretch node) const {
  Mixture mixture{.counts = std::vector<double>(classCount_), .weight = static_cast<double>(node.count)};
  const std::span<const Entry> entries = std::span(lists_[0]).subspan(node.first, node.count);
  if (classCount_ == 0) {
    std::vector<double> targets(node.count);
    for (Index place = 0; place < node.count; ++place) targets[place] = targets_[entries[place].example];
    mixture.isPure = std::ranges::min(targets) == std::ranges::max(targets);
    mixture.mean = mixture.isPure ? targets.front() : mean(targets);
    mixture.impurity = mixture.isPure ? 0 : variance(targets);
    return mixture;
  }
  if (!weights_.empty()) {
    for (const Entry& entry : entries) mixture.counts[classes_[entry.example]] += weights_[entry.example];
    mixture.weight = sum(mixture.counts);
    mixture.isPure = std::ranges::count(mixture.counts, 0.0) + 1 == std::ssize(mixture.counts);
    mixture.impurity = mixture.isPure ? 0 : massOf(mixture.counts) / mixture.weight;
    return mixture;
  }
  for (const Entry& entry : entries) ++mixture.counts[classes_[entry.example]];
  mixture.isPure = std::ranges::max(mixture.counts) == static_cast<double>(node.count);
  double terms = 0;
  for (const double count : mixture.counts) terms += terms_[static_cast<Index>(count)];
  mixture.impurity = massOf(static_cast<double>(node.count), terms) / static_cast<double>(node.count);
  return mixture;
}

template <Impurity Kind>
Split Splitter::sweep(Stretch node, const Mixture& mixture, Index input, Index fewest,
                      std::vector<Split>* tried) const {
  const Entry* entries = entriesOf(node, input).data();
  const std::uint8_t* classes = classes_.data();
  const double rounding = roundingOf(mixture);
  const auto total = static_cast<double>(node.count);
  std::vector<double> passed(classCount_);  // NOLINT(misc-const-correctness): only classes are counted in it.
  // For classes, each side's sum of terms. For numbers, its sum of squares about the node's mean.
  double firstTerms = 0;
  double secondTerms = Kind == Impurity::squaredError ? mixture.impurity * total : 0;
  for (const double count : mixture.counts) secondTerms += terms_[static_cast<Index>(count)];
  double firstSum = 0;
  double firstCount = 0;

  Split best{.input = input, .firstMass = std::numeric_limits<double>::infinity()};
  // A split with more mass than this is of no interest.
  double bar = best.mass();
  for (Index count = 1; count + fewest <= node.count; ++count) {
    const Entry entry = entries[count - 1];
    const double secondCount = total - ++firstCount;
    if constexpr (Kind == Impurity::squaredError) {
      const double offset = targets_[entry.example] - mixture.mean;
      firstSum += offset;
      firstTerms += square(offset);
      secondTerms -= square(offset);
    } else {
      const double before = passed[classes[entry.example]]++;
      const double left = mixture.counts[classes[entry.example]] - before;
      const auto growth = [&](double from) {
        return Kind == Impurity::gini ? (2 * from) + 1
                                      : terms_[static_cast<Index>(from) + 1] - terms_[static_cast<Index>(from)];
      };
      firstTerms += growth(before);
      secondTerms -= growth(left - 1);
    }
    // Gini's mass, multiplied out: most thresholds are passed over without a division.
    if (Kind == Impurity::gini && (firstTerms * secondCount) + (secondTerms * firstCount) <
                                      (total - bar) * (1 - 1e-12) * firstCount * secondCount)
      continue;
    if (count < fewest || entries[count].rank == entry.rank) continue;

    const auto massWith = [&](double terms, double size) {
      return Kind == Impurity::squaredError ? terms - (square(firstSum) / size) : massOf(size, terms);
    };
    const Split split{.input = input,
                      .firstCount = count,
                      .firstWeight = firstCount,
                      .firstMass = massWith(firstTerms, firstCount),
                      .secondMass = massWith(secondTerms, secondCount)};
    if (split.mass() < best.mass() - rounding) best = split;
    if (tried != nullptr) {
      tried->push_back(withThreshold(node, split));
    } else {
      bar = best.mass();
    }
  }
  return best;
}

double Splitter::massOf(Numbers counts) const {
  const double weight = sum(counts);
  double mass = 0;
  for (const double count : counts) {
    if (count > 0) mass += count * (impurity_ == Impurity::gini ? 1 - (count / weight) : std::log2(weight / count));
  }
  return mass;
}

Split Splitter::weightedSweep(Stretch node, const Mixture& mixture, Index input, Index fewest,
                              std::vector<Split>* tried) const {
  const std::span<const Entry> entries = entriesOf(node, input);
  std::vector<double> first(classCount_);
  std::vector<double> second = mixture.counts;
  Split best{.input = input, .firstMass = std::numeric_limits<double>::infinity()};
  for (Index count = 1; count + fewest <= node.count; ++count) {
    const Entry entry = entries[count - 1];
    first[classes_[entry.example]] += weights_[entry.example];
    second[classes_[entry.example]] -= weights_[entry.example];
    if (count < fewest || entries[count].rank == entry.rank) continue;
    const Split split{.input = input,
                      .firstCount = count,
                      .firstWeight = sum(first),
                      .firstMass = massOf(first),
                      .secondMass = massOf(second)};
    if (split.mass() < best.mass() - roundingOf(mixture)) best = split;
    if (tried != nullptr) tried->push_back(withThreshold(node, split));
  }
  return best;
}

Split Splitter::withThreshold(Stretch node, Split split) const {
  if (split.firstCount == 0) return split;
  const auto valueAt = [&](Index place) { return values_[split.input][entriesOf(node, split.input)[place].example]; };
  const double last = valueAt(split.firstCount - 1);
  const double next = valueAt(split.firstCount);
  split.threshold = (last + next) / 2 < next ? (last + next) / 2 : last;
  return split;
}

Split Splitter::bestSplit(Stretch node, const Mixture& mixture, Index input, Index fewest,
                          std::vector<Split>* tried) const {
  if (!weights_.empty()) return withThreshold(node, weightedSweep(node, mixture, input, fewest, tried));
  constexpr std::array sweeps{&Splitter::sweep<Impurity::gini>, &Splitter::sweep<Impurity::entropy>,
                              &Splitter::sweep<Impurity::squaredError>};
  return withThreshold(node, (this->*sweeps.at(static_cast<Index>(impurity_)))(node, mixture, input, fewest, tried));
}

void Splitter::apply(Stretch node, const Split& split, bool final) {
  const std::span<const Entry> deciding = entriesOf(node, split.input);
  for (Index place = 0; place < node.count; ++place)
    goesFirst_[deciding[place].example] = place < split.firstCount ? 1 : 0;
  const std::uint8_t* goesFirst = goesFirst_.data();
  for (std::vector<Entry>& list : std::span(lists_).first(final ? 1 : lists_.size())) {
    partition(std::span(list).subspan(node.first, node.count), spare_.data(),
              [&](Entry entry) { return goesFirst[entry.example]; });
  }
}

}  // namespace plainfit
