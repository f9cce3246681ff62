#include "families/concepts/class_tree.h"

#include <algorithm>
#include <utility>

namespace plainfit {

double categoryUtility(std::span<const Predictability> classes, Predictability whole) {
  double gain = 0;
  for (const Predictability& each : classes) {
    // A new class is empty until its row arrives.
    if (each.rows > 0) gain += each.rows / whole.rows * (each.guessed() - whole.guessed());
  }
  return gain < 1e-13 ? 0 : gain / static_cast<double>(classes.size());
}

Predictability ClassTree::with(Index which, std::span<const Index> row) const {
  Predictability sums = classes_[which].sums;
  ++sums.rows;
  for (const Index category : row) sums.squares += (2.0 * classes_[which].counts[category]) + 1;
  return sums;
}

Predictability ClassTree::together(Index first, Index second, std::span<const Index> row) const {
  Predictability sums{.rows = classes_[first].sums.rows + classes_[second].sums.rows + 1};
  const auto countOf = [&](Index category) {
    return static_cast<double>(classes_[first].counts[category] + classes_[second].counts[category]);
  };
  for (Index category = 0; category < classes_[first].counts.size(); ++category)
    sums.squares += square(countOf(category));
  for (const Index category : row) sums.squares += (2 * countOf(category)) + 1;
  return sums;
}

bool ClassTree::holdsOnly(Index which, std::span<const Index> row) const {
  return std::ranges::all_of(
      row, [&](Index category) { return classes_[which].counts[category] == classes_[which].sums.rows; });
}

std::vector<Index> ClassTree::examplesUnder(Index which) const {
  std::vector<Index> examples;
  std::vector<Index> under{which};
  for (Index next = 0; next < under.size(); ++next) {
    const Class& each = classes_[under[next]];
    examples.insert(examples.end(), each.examples.begin(), each.examples.end());
    under.insert(under.end(), each.children.begin(), each.children.end());
  }
  std::ranges::sort(examples);
  return examples;
}

void ClassTree::count(Index which, std::span<const Index> row) {
  classes_[which].sums = with(which, row);
  for (const Index category : row) ++classes_[which].counts[category];
}

Index ClassTree::addChild(Index parent) {
  classes_.push_back({.counts = std::vector<std::uint32_t>(classes_.front().counts.size()), .parent = parent});
  classes_[parent].children.push_back(classes_.size() - 1);
  return classes_.size() - 1;
}

Index ClassTree::pushDown(Index leaf) {
  const Index copy = addChild(leaf);
  classes_[copy].sums = classes_[leaf].sums;
  classes_[copy].counts = classes_[leaf].counts;
  classes_[copy].examples = std::exchange(classes_[leaf].examples, {});
  return copy;
}

Index ClassTree::merge(Index first, Index second) {
  const Index parent = classes_[first].parent;
  const Index both = addChild(parent);
  Class& merged = classes_[both];
  for (const Index child : {std::min(first, second), std::max(first, second)}) {
    std::erase(classes_[parent].children, child);
    classes_[child].parent = both;
    merged.children.push_back(child);
    merged.sums.rows += classes_[child].sums.rows;
    for (Index category = 0; category < merged.counts.size(); ++category)
      merged.counts[category] += classes_[child].counts[category];
  }
  for (const std::uint32_t count : merged.counts) merged.sums.squares += square(count);
  return both;
}

void ClassTree::split(Index which) {
  const Class gone = std::exchange(classes_[which], {});
  std::erase(classes_[gone.parent].children, which);
  for (const Index child : gone.children) {
    classes_[child].parent = gone.parent;
    classes_[gone.parent].children.push_back(child);
  }
}

}  // namespace plainfit
