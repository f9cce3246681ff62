#include "families/trees/tree.h"

#include <algorithm>
#include <cmath>

#include "families/trees/splitter.h"
#include "model/chances.h"
#include "model/narration.h"

namespace plainfit {
namespace {

class Tree final : public PredictingModel {
 public:
  explicit Tree(const Task& task)
      : data_(task.data),
        settings_(task.settings),
        encoder_(data_->encoderWith(Scaling::none)),
        deepest_(static_cast<Index>(settings_.numberOr("maxDepth", static_cast<double>(data_->train().size())))),
        impurity_(data_->classCount() == 0 ? Impurity::squaredError
                                           : settings_.choice<Impurity>("criterion", {"gini", "entropy"})),
        splitter_(data_->train().targets, data_->classCount(), impurity_) {
    for (const Message& notice : encoder_.notices()) notify(notice);
    addNode({.count = data_->train().size()}, 0);
  }

  Steps learn() override {
    for (const Input& input : encoder_.inputs()) {
      std::vector<double> values(data_->train().size());
      input.scaleRows(data_->train().features, 0, values);
      splitter_.addInput(std::move(values));
      co_yield Step();
    }

    for (Index node = 0; node < nodes_.size(); ++node) {
      const char* reason = nodes_[node].mixture.isPure ? "pure" : "deep";
      if (!nodes_[node].mixture.isPure && nodes_[node].depth < deepest_) {
        co_yield split(node);
        reason = "unsplittable";
      }
      if (nodes_[node].firstChild > 0) continue;
      co_yield Step(Level::example, "step.tree.leaf",
                    [&] { return about(node, {{"reason", reason}, {"answer", answerTold(node)}}); });
    }
    co_yield Step(Level::epoch, "step.tree.done",
                  [&] { return Record{{"count", leafCount()}, {"depth", nodes_.back().depth}}; });
  }

  [[nodiscard]] Record learned() const override {
    const List nodes = listOf(nodes_.size(), [&](Index index) {
      const TreeNode& node = nodes_[index];
      Record facts{{"rows", node.stretch.count},
                   {"impurity", node.mixture.impurity},
                   {"answer", data_->written(answerOf(index))}};
      if (node.firstChild == 0) return facts;
      const Input& input = encoder_.inputs()[node.split.input];
      facts.append(
          {{"column", input.column->name},
           input.label ? Field{"isNot", input.column->written(*input.label)} : Field{"atMost", node.split.threshold},
           {"yes", node.firstChild},
           {"no", node.firstChild + 1}});
      return facts;
    });
    return {{"depth", nodes_.back().depth}, {"leaves", leafCount()}, {"nodes", nodes}};
  }

  [[nodiscard]] Record snapshot() const override {
    constexpr Index deepestDrawn = 5;
    List drawn;
    for (Index index = 0; index < nodes_.size() && nodes_[index].depth <= deepestDrawn; ++index) {
      const TreeNode& node = nodes_[index];
      drawn.add(Record{{"question", node.firstChild > 0 ? Value(question(node.split)) : Value()},
                       {"answer", answerTold(index)},
                       {"cell", data_->targetCell(answerOf(index))},
                       {"rows", node.stretch.count},
                       {"impurity", node.mixture.impurity},
                       {"firstChild", node.firstChild}});
    }
    return {{"nodes", drawn}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), data_->classCount());
    for (Index row = 0; row < features.rows(); ++row) {
      Index node = 0;
      while (nodes_[node].firstChild > 0) node = childFor(node, features[row]);
      const TreeNode& leaf = nodes_[node];
      predictions.values[row] = leaf.mixture.mean;
      if (data_->classCount() == 0) continue;
      for (Index each = 0; each < data_->classCount(); ++each)
        predictions.chances[row][each] = leaf.mixture.counts[each] / static_cast<double>(leaf.stretch.count);
      chooseLikeliest(predictions, row);
    }
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    Index node = 0;
    for (; nodes_[node].firstChild > 0; node = childFor(node, query.features)) {
      co_yield Step(Level::example, "step.tree.ask", [&] {
        const Input& input = encoder_.inputs()[nodes_[node].split.input];
        return Record{{"node", node + 1},
                      {"question", question(nodes_[node].split)},
                      {"value", input.column->told(query.features[input.feature])},
                      {"yes", childFor(node, query.features) == nodes_[node].firstChild}};
      });
    }
    co_yield Step(Level::epoch, "step.tree.answer",
                  [&] { return about(node, {{"answer", answerTold(node)}, {"classes", data_->classCount() > 0}}); });
  }

  [[nodiscard]] Record details(const Query& query) const override {
    std::vector<Index> path{0};
    while (nodes_[path.back()].firstChild > 0) path.push_back(childFor(path.back(), query.features));
    return {{"path", listOf(path)}};
  }

 private:
  struct TreeNode {
    Stretch stretch;
    Index depth = 0;
    Mixture mixture;
    Split split;
    /// The second child follows it; 0 in a leaf.
    Index firstChild = 0;
  };

  void addNode(Stretch stretch, Index depth) { nodes_.push_back({stretch, depth, splitter_.mixtureOf(stretch)}); }
  [[nodiscard]] Index leafCount() const { return (nodes_.size() + 1) / 2; }

  Steps split(Index node) {
    constexpr Index mostRowsToldInDetail = 40;
    constexpr Index rowsWorthAPause = 5000;
    const TreeNode parent = nodes_[node];
    co_yield Step(Level::example, "step.tree.node", [&] { return about(node, {{"sum", impurityFormula(parent)}}); });
    const Index fewest = settings_.whole("minLeaf");
    Split best;
    for (Index input = 0; input < encoder_.size(); ++input) {
      std::vector<Split> tried;
      const Split found = splitter_.bestSplit(parent.stretch, parent.mixture, input, fewest,
                                              data_->train().size() <= mostRowsToldInDetail ? &tried : nullptr);
      if (parent.stretch.count > rowsWorthAPause) co_yield Step();
      for (const Split& each : tried)
        co_yield Step(Level::detail, "step.tree.try", [&] { return splitTold(node, each); });
      if (found.firstCount == 0) continue;
      co_yield Step(Level::example, "step.tree.candidate", [&] { return splitTold(node, found); });
      if (best.firstCount == 0 || found.mass() < best.mass() - Splitter::roundingOf(parent.stretch, parent.mixture))
        best = found;
    }
    if (best.firstCount == 0) co_return;

    splitter_.apply(parent.stretch, best, parent.depth + 1 == deepest_);
    nodes_[node].split = best;
    nodes_[node].firstChild = nodes_.size();
    addNode({parent.stretch.first, best.firstCount}, parent.depth + 1);
    addNode({parent.stretch.first + best.firstCount, parent.stretch.count - best.firstCount}, parent.depth + 1);
    co_yield Step(Level::epoch, "step.tree.split", [&] {
      Record facts = splitTold(node, best);
      facts.add({"before", parent.mixture.impurity});
      return facts;
    });
  }

  [[nodiscard]] Index childFor(Index node, Numbers features) const {
    const Split& split = nodes_[node].split;
    return nodes_[node].firstChild + (encoder_.inputs()[split.input].unscaled(features) <= split.threshold ? 0 : 1);
  }

  [[nodiscard]] double answerOf(Index node) const {
    const Mixture& mixture = nodes_[node].mixture;
    return mixture.counts.empty()
               ? mixture.mean
               : static_cast<double>(std::ranges::max_element(mixture.counts) - mixture.counts.begin());
  }
  [[nodiscard]] Value answerTold(Index node) const { return data_->told(answerOf(node)); }

  [[nodiscard]] Formula question(const Split& split) const {
    const Input& input = encoder_.inputs()[split.input];
    const Column& column = *input.column;
    if (input.label) return Formula().add(columnRef(column.name), "≠", column.told(*input.label));
    return Formula().add(
        columnRef(column.name), "≤",
        column.told(column.type == ColumnType::number ? split.threshold : std::floor(split.threshold)));
  }

  [[nodiscard]] Record about(Index node, Record facts) const {
    constexpr Index mostLit = 400;
    constexpr Index mostRowsWithAnyLit = 3000;
    const Stretch stretch = nodes_[node].stretch;
    const std::vector<Index> examples = splitter_.examplesIn(
        {stretch.first, data_->train().size() > mostRowsWithAnyLit ? 0 : std::min(stretch.count, mostLit)});
    facts.append({{"node", node + 1}, {"count", stretch.count}});
    facts.add({"rows", trainingRowRefs(*data_, examples, std::identity())});
    return facts;
  }

  [[nodiscard]] Record splitTold(Index node, const Split& split) const {
    const TreeNode& parent = nodes_[node];
    const auto count = static_cast<double>(parent.stretch.count);
    const auto first = static_cast<double>(split.firstCount);
    const auto cleaned = [&](double mass) {
      return mass <= Splitter::roundingOf(parent.stretch, parent.mixture) ? 0 : mass;
    };
    const double firstMass = cleaned(split.firstMass);
    const double secondMass = cleaned(split.secondMass);
    const Formula sum =
        Formula().add("(", first, "×", firstMass / first, "+", count - first, "×", secondMass / (count - first), ")",
                      "/", count, "=", (firstMass + secondMass) / count);
    const Input& input = encoder_.inputs()[split.input];
    return about(node, {{"question", question(split)},
                        {"sum", sum},
                        {"feature", input.feature},
                        {"threshold", input.label ? Value() : Value(split.threshold)}});
  }

  [[nodiscard]] Formula impurityFormula(const TreeNode& node) const {
    std::vector<double> counts = node.mixture.counts;
    std::erase(counts, 0);
    const Index total = node.stretch.count;
    Formula formula;
    if (impurity_ == Impurity::gini) {
      formula.add(1, "−").series(counts.size(), "−",
                                 [&](Index each) { formula.add("(", counts[each], "/", total, ")", "²"); });
    } else if (impurity_ == Impurity::entropy) {
      formula.series(counts.size(), "+", [&](Index each) {
        formula.add(counts[each], "/", total, "×", "log₂", "(", total, "/", counts[each], ")");
      });
    } else {
      const std::vector<Index> examples = splitter_.examplesIn(node.stretch);
      formula.meanOf(total, [&](Index each) {
        formula.add("(", data_->told(data_->train().targets[examples[each]]), "−", data_->told(node.mixture.mean), ")",
                    "²");
      });
    }
    return formula.add("=", node.mixture.impurity);
  }

  const Dataset* data_;
  Settings settings_;
  /// Scaling cannot change a tree, so it reads the features in their own units.
  Encoder encoder_;
  Index deepest_;
  Impurity impurity_;
  Splitter splitter_;
  std::vector<TreeNode> nodes_;
};

ModelDescription describeTree(const char* name, TargetKind target) {
  std::vector<Parameter> parameters{Parameter::whole("maxDepth", {}, {1, 1e6}, {1, 10}),
                                    Parameter::whole("minLeaf", 1, {1, 1e6}, {1, 20}).rarelyNeeded()};
  if (target == TargetKind::classes) parameters.push_back(Parameter::choice("criterion", {"gini", "entropy"}));
  return {.name = name,
          .view = "tree",
          .target = target,
          .parameters = std::move(parameters),
          .steps = {"step.tree.node", "step.tree.try", "step.tree.candidate", "step.tree.split", "step.tree.leaf",
                    "step.tree.done", "step.query", "step.tree.ask", "step.tree.answer"},
          .create = create<Tree>};
}

}  // namespace

ModelDescription describeTreeClassifier() { return describeTree("tree-classifier", TargetKind::classes); }
ModelDescription describeTreeRegressor() { return describeTree("tree-regressor", TargetKind::numbers); }

}  // namespace plainfit
