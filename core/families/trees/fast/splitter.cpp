#include "families/trees/fast/splitter.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "kernels/partition.h"

namespace plainfit {

namespace {

using Entry = SortedInputs::Entry;

std::vector<Entry> asDrawn(const std::vector<Entry>& list, std::span<const Index> draws) {
  if (draws.empty()) return list;
  // Few are drawn more often than this. Writing as many copies of each spares a branch that could not be foreseen.
  constexpr Index usualCopies = 4;
  std::vector<Entry> drawn(list.size() + usualCopies);
  Entry* next = drawn.data();
  for (const Entry entry : list) {
    next[0] = next[1] = next[2] = next[3] = entry;
    const Index copies = draws[entry.example];
    for (Index copy = usualCopies; copy < copies; ++copy) next[copy] = entry;
    next += copies;
  }
  drawn.resize(list.size());
  return drawn;
}

bool areAlike(std::span<const Entry> entries) { return entries.front().rank == entries.back().rank; }

}  // namespace

Splitter::Splitter(const SortedInputs& sorted, TreeTargets targets)
    : sorted_(&sorted),
      targets_{.numbers = targets.values, .weights = std::move(targets.weights), .impurity = targets.impurity},
      classCount_(targets.classCount),
      draws_(std::move(targets.draws)),
      room_(2 * classCount_),
      goesFirst_(targets.values.size()),
      spare_(targets.values.size()) {
  for (std::uint32_t example = 0; example < spare_.size(); ++example) spare_[example].example = example;
  inTableOrder_ = asDrawn(spare_, draws_);
  targets_.classes.resize(classCount_ > 0 ? spare_.size() : 0);
  for (Index example = 0; example < targets_.classes.size(); ++example)
    targets_.classes[example] = static_cast<std::uint8_t>(targets_.numbers[example]);
  targets_.logTerms.resize(targets_.impurity == Impurity::entropy ? spare_.size() + 1 : 0);
  for (Index count = 1; count < targets_.logTerms.size(); ++count)
    targets_.logTerms[count] = static_cast<double>(count) * std::log2(count);
}

void Splitter::start() {
  if (draws_.empty()) return;
  for (const std::vector<Entry>& list : sorted_->lists()) lists_.push_back(asDrawn(list, draws_));
}

std::span<const Splitter::Entry> Splitter::entriesOf(Stretch node, Index input) const {
  return std::span((lists_.empty() ? sorted_->lists() : lists_)[sorted_->listOf(input)])
      .subspan(node.first, node.count);
}

std::vector<Index> Splitter::examplesIn(Stretch node) const {
  std::vector<Index> examples(node.count);
  for (Index place = 0; place < node.count; ++place) examples[place] = inTableOrder_[node.first + place].example;
  return examples;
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

Mixture Splitter::mixtureAmong(std::span<const Entry> entries) const {
  Mixture mixture{.counts = std::vector<double>(classCount_), .weight = static_cast<double>(entries.size())};
  if (classCount_ == 0) {
    const double first = targets_.numbers[entries.front().example];
    double total = 0;
    for (const Entry entry : entries) {
      total += targets_.numbers[entry.example];
      mixture.isPure &= targets_.numbers[entry.example] == first;
    }
    mixture.mean = mixture.isPure ? first : total / mixture.weight;
    for (const Entry entry : entries) mixture.impurity += square(targets_.numbers[entry.example] - mixture.mean);
    mixture.impurity /= mixture.weight;
    return mixture;
  }
  if (!targets_.weights.empty()) {
    for (const Entry entry : entries)
      mixture.counts[targets_.classes[entry.example]] += targets_.weights[entry.example];
    mixture.weight = sum(mixture.counts);
    mixture.isPure = std::ranges::count(mixture.counts, 0.0) + 1 == std::ssize(mixture.counts);
    mixture.impurity = mixture.isPure ? 0 : targets_.massOf(mixture.counts) / mixture.weight;
    return mixture;
  }
  for (const Entry entry : entries) ++mixture.counts[targets_.classes[entry.example]];
  mixture.isPure = mixture.counts[targets_.classes[entries.front().example]] == mixture.weight;
  for (const double count : mixture.counts) mixture.terms += targets_.termOf(count);
  mixture.impurity = targets_.massOf(mixture.weight, mixture.terms) / mixture.weight;
  return mixture;
}

template <typename Sides>
void Splitter::sweep(const Search& search, std::span<double> room) {
  if (sorted_->inputs()[search.input].label) return sweepLabels<Sides>(search, room);
  const auto [node, mixture, input, fewest, tried] = search;
  const Entry* entries = entriesOf(node, input).data();
  const double rounding = mixture->rounding();
  Sides sides(targets_, *mixture, room);
  Split best{.input = input, .firstMass = std::numeric_limits<double>::infinity()};
  // A split with more mass than this is of no interest.
  double bar = best.mass();
  for (Index count = 1; count + fewest <= node.count; ++count) {
    sides.pass(entries[count - 1].example);
    if (entries[count].rank == entries[count - 1].rank || !sides.mayBeat(bar) || count < fewest) continue;
    const Masses masses = sides.masses();
    const Split split{.input = input,
                      .firstCount = count,
                      .firstWeight = masses.firstWeight,
                      .firstMass = masses.first,
                      .secondMass = masses.second};
    if (split.mass() < best.mass() - rounding) best = split;
    if (tried != nullptr) {
      tried->push_back(split);
    } else {
      bar = best.mass();
    }
  }
  if (best.firstCount > 0) found_.push_back(best);
}

/// A label's own examples are the second side, since its input is 1 for them.
template <typename Sides>
void Splitter::sweepLabels(const Search& search, std::span<double> room) {
  const std::span<const Entry> entries = entriesOf(search.node, search.input);
  for (Index first = 0, end = 0; first < entries.size(); first = end) {
    Sides sides(targets_, *search.mixture, room);
    for (; end < entries.size() && entries[end].rank == entries[first].rank; ++end) sides.pass(entries[end].example);
    const Index others = entries.size() - (end - first);
    if (std::min(others, end - first) < search.fewest) continue;
    const Masses masses = sides.masses();
    found_.push_back({.input = search.input + entries[first].rank,
                      .firstCount = others,
                      .firstWeight = masses.secondWeight,
                      .firstMass = masses.second,
                      .secondMass = masses.first});
  }
}

std::span<const Split> Splitter::bestSplits(const Search& search) {
  found_.clear();
  const std::span<double> room = std::span(room_).first(classCount_);
  if (areAlike(entriesOf(search.node, search.input))) return found_;
  if (classCount_ == 0) {
    sweep<NumberSides>(search, room);
  } else if (!targets_.weights.empty()) {
    sweep<WeightedSides>(search, room_);
  } else if (targets_.impurity == Impurity::gini) {
    sweep<ClassSides<Impurity::gini>>(search, room);
  } else {
    sweep<ClassSides<Impurity::entropy>>(search, room);
  }
  return found_;
}

Split Splitter::withThreshold(Stretch node, Split split) const {
  const auto valueAt = [&](Index place) {
    return sorted_->valueOf(split.input, entriesOf(node, split.input)[place].example);
  };
  const bool isLabel = sorted_->inputs()[split.input].label.has_value();
  const double last = isLabel ? 0 : valueAt(split.firstCount - 1);
  const double next = isLabel ? 1 : valueAt(split.firstCount);
  split.threshold = (last + next) / 2 < next ? (last + next) / 2 : last;
  return split;
}

void Splitter::apply(Stretch node, const Split& split, bool final) {
  const Index own = sorted_->listOf(split.input);
  const bool isLabel = sorted_->inputs()[split.input].label.has_value();
  const Index rank = split.input - sorted_->features()[own].first;
  const std::span<const Entry> deciding = entriesOf(node, split.input);
  std::uint8_t* goesFirst = goesFirst_.data();
  for (Index place = 0; place < node.count; ++place)
    goesFirst[deciding[place].example] =
        static_cast<std::uint8_t>(isLabel ? deciding[place].rank != rank : place < split.firstCount);

  const auto dealOut = [&](std::span<Entry> entries) {
    partition(entries, spare_.data(), [&](Entry entry) { return goesFirst[entry.example]; });
  };
  dealOut(std::span(inTableOrder_).subspan(node.first, node.count));
  if (final) return;
  if (lists_.empty()) lists_ = sorted_->lists();
  for (Index list = 0; list < lists_.size(); ++list) {
    // A feature that is the same throughout the node is never swept again.
    const std::span<Entry> entries = std::span(lists_[list]).subspan(node.first, node.count);
    if ((isLabel || list != own) && !areAlike(entries)) dealOut(entries);
  }
}

}  // namespace plainfit
