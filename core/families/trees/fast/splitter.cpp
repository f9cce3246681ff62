#include "families/trees/fast/splitter.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "kernels/partition.h"

namespace plainfit {
namespace {

using Entry = SortedInputs::Entry;

std::vector<Entry> asDrawn(const std::vector<Entry>& list, std::span<const Index> draws) {
  if (draws.empty()) return list;
  std::vector<Entry> drawn(list.size());
  Index filled = 0;
  for (const Entry entry : list) {
    for (Index copy = draws[entry.example]; copy > 0; --copy) drawn[filled++] = entry;
  }
  return drawn;
}

}  // namespace

Splitter::Splitter(TreeTargets targets)
    : targets_(targets.values),
      weights_(std::move(targets.weights)),
      classCount_(targets.classCount),
      impurity_(targets.impurity),
      terms_(targets_.size() + 1),
      draws_(std::move(targets.draws)),
      classes_(targets_.size()),
      goesFirst_(targets_.size()),
      spare_(targets_.size()) {
  for (std::uint32_t example = 0; example < targets_.size(); ++example) {
    const double count = example + 1;
    terms_[example + 1] = count * (impurity_ == Impurity::entropy ? std::log2(count) : count);
    spare_[example].example = example;
    if (classCount_ > 0) classes_[example] = static_cast<std::uint8_t>(targets_[example]);
  }
  lists_.push_back(asDrawn(spare_, draws_));
}

void Splitter::take(const SortedInputs& sorted) {
  sorted_ = &sorted;
  for (const std::vector<Entry>& list : sorted.lists()) lists_.push_back(asDrawn(list, draws_));
}

std::vector<Branch> Splitter::branchesOf(Stretch node, Index input) const {
  const std::span<const Entry> entries = entriesOf(node, input);
  std::vector<Branch> branches;
  for (Index first = 0, end = 1; end <= entries.size(); ++end) {
    if (end < entries.size() && entries[end].rank == entries[first].rank) continue;
    branches.push_back({sorted_->valueOf(input, entries[first].example), end - first,
                        mixtureAmong(entries.subspan(first, end - first))});
    first = end;
  }
  return branches;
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

Mixture Splitter::mixtureAmong(std::span<const Entry> entries) const {
  Mixture mixture{.counts = std::vector<double>(classCount_), .weight = static_cast<double>(entries.size())};
  if (classCount_ == 0) {
    std::vector<double> targets(entries.size());
    for (Index place = 0; place < entries.size(); ++place) targets[place] = targets_[entries[place].example];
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
  mixture.isPure = std::ranges::max(mixture.counts) == static_cast<double>(entries.size());
  double terms = 0;
  for (const double count : mixture.counts) terms += terms_[static_cast<Index>(count)];
  mixture.impurity = massOf(static_cast<double>(entries.size()), terms) / static_cast<double>(entries.size());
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
  const auto valueAt = [&](Index place) {
    return sorted_->valueOf(split.input, entriesOf(node, split.input)[place].example);
  };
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
