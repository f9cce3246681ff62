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
  const Input& input = tree.encoder().inputs()[split.input];
  const Column& column = *input.column;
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
  const auto cleaned = [&](double mass) { return mass <= Splitter::roundingOf(parent.mixture) ? 0 : mass; };
  const double firstMass = cleaned(split.firstMass);
  const double secondMass = cleaned(split.secondMass);
  const Formula sum =
      Formula().add("(", first, "×", firstMass / first, "+", count - first, "×", secondMass / (count - first), ")", "/",
                    count, "=", (firstMass + secondMass) / count);
  const Input& input = tree.encoder().inputs()[split.input];
  return about(tree, node,
               {{"question", questionOf(tree, split)},
                {"sum", sum},
                {"feature", input.feature},
                {"threshold", input.label ? Value() : Value(split.threshold)}});
}

Record chosenSplitTold(const Cart& tree, Index node) {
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
    co_yield Step(Level::example, "step.tree.ask", [&] {
      const TreeNode& node = tree->nodes()[path[depth]];
      const Input& input = tree->encoder().inputs()[node.split.input];
      return Record{{"node", path[depth] + 1},
                    {"question", questionOf(*tree, node.split)},
                    {"value", input.column->told(features[input.feature])},
                    {"yes", path[depth + 1] == node.firstChild}};
    });
  }
  co_yield Step(Level::epoch, data.isWeighted() ? "step.tree.weighted-answer" : "step.tree.answer", [&] {
    return about(*tree, path.back(),
                 {{"answer", data.told(tree->nodes()[path.back()].answer())}, {"classes", data.classCount() > 0}});
  });
}

}  // namespace plainfit
