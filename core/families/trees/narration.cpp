#include "families/trees/narration.h"

#include <algorithm>
#include <cmath>

#include "model/narration.h"

namespace plainfit {

namespace {

Record about(const Cart& tree, Index node, Record facts) {
  constexpr Index mostLit = 400;
  constexpr Index mostRowsWithAnyLit = 3000;
  const Stretch stretch = tree.nodes()[node].stretch;
  const std::vector<Index> examples = tree.examplesIn(
      {stretch.first, tree.data().train().size() > mostRowsWithAnyLit ? 0 : std::min(stretch.count, mostLit)});
  facts.append({{"node", node + 1}, {"count", stretch.count}});
  facts.add({"rows", trainingRowRefs(tree.data(), examples, std::identity())});
  return facts;
}

/// For classes, only the node's mixture matters.
Formula impurityFormula(const Cart& tree, const TreeNode& node) {
  std::vector<double> counts = node.mixture.counts;
  std::erase(counts, 0);
  const double total = node.mixture.weight;
  Formula formula;
  if (tree.impurity() == Impurity::gini) {
    formula.add(1, "−").series(counts.size(), "−",
                               [&](Index each) { formula.add("(", counts[each], "/", total, ")", "²"); });
  } else if (tree.impurity() == Impurity::entropy) {
    formula.series(counts.size(), "+", [&](Index each) {
      formula.add(counts[each], "/", total, "×", "log₂", "(", total, "/", counts[each], ")");
    });
  } else {
    const std::vector<Index> examples = tree.examplesIn(node.stretch);
    formula.meanOf(examples.size(), [&](Index each) {
      formula.add("(", tree.data().told(tree.data().train().targets[examples[each]]), "−",
                  tree.data().told(node.mixture.mean), ")", "²");
    });
  }
  return formula.add("=", node.mixture.impurity);
}

}  // namespace

Formula questionOf(const Cart& tree, const Split& split) {
  const Input& input = tree.inputOf(split);
  const Column& column = *input.column;
  if (tree.sorted().hasBranchEach(split.input)) return Formula().add(columnRef(column.name));
  if (input.label) return Formula().add(columnRef(column.name), "≠", column.told(*input.label));
  return Formula().add(columnRef(column.name), "≤",
                       column.told(column.type == ColumnType::number ? split.threshold : std::floor(split.threshold)));
}

Record impurityTold(const Cart& tree, Index node) {
  return about(tree, node, {{"sum", impurityFormula(tree, tree.nodes()[node])}});
}

Record splitTold(const Cart& tree, Index node, const Split& split) {
  const TreeNode& parent = tree.nodes()[node];
  const double count = parent.mixture.weight;
  const double first = split.firstWeight;
  const auto cleaned = [&](double mass) { return mass <= parent.mixture.rounding() ? 0 : mass; };
  const double firstMass = cleaned(split.firstMass);
  const double secondMass = cleaned(split.secondMass);
  const Formula sum =
      Formula().add("(", first, "×", firstMass / first, "+", count - first, "×", secondMass / (count - first), ")", "/",
                    count, "=", (firstMass + secondMass) / count);
  const Input& input = tree.inputOf(split);
  return about(tree, node,
               {{"question", questionOf(tree, split)},
                {"sum", sum},
                {"feature", input.feature},
                {"threshold", input.label ? Value() : Value(split.threshold)}});
}

Steps tellBranches(const Cart* tree, Index node, Split split, std::vector<Branch> branches) {
  const Column& column = *tree->inputOf(split).column;
  for (const Branch& branch : branches) {
    co_yield Step(Level::detail, "step.tree.branch", [&] {
      return Record{{"node", node + 1},
                    {"test", Formula().add(columnRef(column.name), "=", column.told(branch.value))},
                    {"count", branch.count},
                    {"sum", impurityFormula(*tree, {.mixture = branch.mixture})}};
    });
  }
  co_yield Step(Level::example, "step.tree.gain", [&] {
    const TreeNode& parent = tree->nodes()[node];
    const double after = parent.mixture.impurity - gainOf(parent, split);
    Formula mean;
    mean.add("(").series(branches.size(), "+", [&](Index each) {
      mean.add(branches[each].mixture.weight, "×", branches[each].mixture.impurity);
    });
    return about(*tree, node,
                 {{"column", columnRef(column.name)},
                  {"sum", mean.add(")", "/", parent.mixture.weight, "=", split.mass() / parent.mixture.weight)},
                  {"gain", Formula().add(parent.mixture.impurity, "−", split.mass() == 0 ? 0 : after, "=",
                                         gainOf(parent, split))}});
  });
}

Record chosenSplitTold(const Cart& tree, Index node) {
  const TreeNode& parent = tree.nodes()[node];
  if (tree.sorted().hasBranchEach(parent.split.input))
    return about(tree, node,
                 {{"question", questionOf(tree, parent.split)},
                  {"gain", gainOf(parent, parent.split)},
                  {"branches", parent.childCount}});
  Record facts = splitTold(tree, node, tree.nodes()[node].split);
  facts.add({"before", tree.nodes()[node].mixture.impurity});
  return facts;
}

Record leafTold(const Cart& tree, Index node, bool wasTried) {
  const TreeNode& leaf = tree.nodes()[node];
  const char* untried = leaf.mixture.isPure ? "pure" : "deep";
  return about(tree, node,
               {{"reason", wasTried ? "unsplittable" : untried}, {"answer", tree.data().told(leaf.answer())}});
}

Steps tellPath(const Cart* tree, std::vector<double> features) {
  const Dataset& data = tree->data();
  co_yield Step(Level::example, "step.query", [&] { return featuresTold(data, features); });
  const std::vector<Index> path = tree->pathOf(features);
  for (Index depth = 0; depth + 1 < path.size(); ++depth) {
    const TreeNode& node = tree->nodes()[path[depth]];
    co_yield Step(Level::example, tree->sorted().hasBranchEach(node.split.input) ? "step.tree.follow" : "step.tree.ask",
                  [&] {
                    const Input& input = tree->inputOf(node.split);
                    return Record{{"node", path[depth] + 1},
                                  {"question", questionOf(*tree, node.split)},
                                  {"value", input.column->told(features[input.feature])},
                                  {"yes", path[depth + 1] == node.firstChild}};
                  });
  }
  if (const TreeNode& end = tree->nodes()[path.back()]; !end.isLeaf()) {
    co_yield Step(Level::epoch, "step.tree.no-branch", [&] {
      const Input& input = tree->inputOf(end.split);
      return about(*tree, path.back(),
                   {{"value", input.column->told(features[input.feature])}, {"answer", data.told(end.answer())}});
    });
    co_return;
  }
  co_yield Step(Level::epoch, data.isWeighted() ? "step.tree.weighted-answer" : "step.tree.answer", [&] {
    return about(*tree, path.back(),
                 {{"answer", data.told(tree->nodes()[path.back()].answer())}, {"classes", data.classCount() > 0}});
  });
}

}  // namespace plainfit
