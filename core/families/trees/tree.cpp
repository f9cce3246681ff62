#include "families/trees/tree.h"

#include "families/trees/cart.h"
#include "families/trees/narration.h"
#include "families/trees/split_drill.h"
#include "model/chances.h"
#include "model/narration.h"

namespace plainfit {
namespace {

Cart cartFor(const Task& task) {
  const Dataset& data = *task.data;
  const Impurity impurity = data.classCount() == 0 ? Impurity::squaredError
                                                   : task.settings.choice<Impurity>("criterion", {"gini", "entropy"});
  const auto depth = static_cast<Index>(task.settings.numberOr("maxDepth", static_cast<double>(data.train().size())));
  return {data, impurity, {.depth = depth, .leafSize = task.settings.whole("minLeaf")}};
}

class Tree final : public PredictingModel {
 public:
  explicit Tree(const Task& task) : data_(task.data), tree_(cartFor(task)) {
    for (const Message& notice : tree_.encoder().notices()) notify(notice);
  }

  Steps learn() override {
    co_yield tellClassWeights(data_);
    co_yield tree_.grow();
  }

  [[nodiscard]] Record learned() const override {
    const List nodes = listOf(tree_.nodes(), [&](const TreeNode& node) {
      Record facts{
          {"rows", node.stretch.count}, {"impurity", node.mixture.impurity}, {"answer", data_->written(node.answer())}};
      if (node.isLeaf()) return facts;
      const Input& input = tree_.encoder().inputs()[node.split.input];
      facts.append(
          {{"column", input.column->name},
           input.label ? Field{"isNot", input.column->written(*input.label)} : Field{"atMost", node.split.threshold},
           {"yes", node.firstChild},
           {"no", node.firstChild + 1}});
      return facts;
    });
    return {{"depth", tree_.nodes().back().depth}, {"leaves", tree_.leafCount()}, {"nodes", nodes}};
  }

  [[nodiscard]] Record snapshot() const override {
    constexpr Index deepestDrawn = 5;
    List drawn;
    for (const TreeNode& node : tree_.nodes()) {
      if (node.depth > deepestDrawn) break;
      drawn.add(Record{{"question", node.isLeaf() ? Value() : Value(questionOf(tree_, node.split))},
                       {"answer", data_->told(node.answer())},
                       {"cell", data_->targetCell(node.answer())},
                       {"rows", node.stretch.count},
                       {"impurity", node.mixture.impurity},
                       {"firstChild", node.firstChild}});
    }
    return {{"nodes", drawn}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), data_->classCount());
    for (Index row = 0; row < features.rows(); ++row) {
      const TreeNode& leaf = tree_.leafOf(features[row]);
      predictions.values[row] = leaf.mixture.mean;
      if (data_->classCount() == 0) continue;
      for (Index each = 0; each < data_->classCount(); ++each)
        predictions.chances[row][each] = leaf.mixture.counts[each] / leaf.mixture.weight;
      chooseLikeliest(predictions, row);
    }
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override { return tellPath(&tree_, std::move(query.features)); }
  [[nodiscard]] Record details(const Query& query) const override {
    return {{"path", listOf(tree_.pathOf(query.features))}};
  }

  [[nodiscard]] const Drill* drill() const override { return &drill_; }

 private:
  const Dataset* data_;
  Cart tree_;
  SplitDrill drill_{tree_};
};

ModelDescription describeTree(const char* name, TargetKind target) {
  std::vector<Parameter> parameters{Parameter::whole("maxDepth", {}, {1, 1e6}, {1, 10}),
                                    Parameter::whole("minLeaf", 1, {1, 1e6}, {1, 20}).rarelyNeeded()};
  if (target == TargetKind::classes) parameters.push_back(Parameter::choice("criterion", {"gini", "entropy"}));
  return {.name = name,
          .view = "tree",
          .algorithm = "tree",
          .target = target,
          .hasDrill = true,
          .givesChances = target == TargetKind::classes,
          .weighsClasses = target == TargetKind::classes,
          .parameters = std::move(parameters),
          .steps = {"step.tree.node", "step.tree.try", "step.tree.candidate", "step.tree.split", "step.tree.leaf",
                    "step.tree.done", "step.query", "step.tree.ask", "step.tree.answer", "step.tree.weighted-answer"},
          .create = create<Tree>};
}

}  // namespace

ModelDescription describeTreeClassifier() { return describeTree("tree-classifier", TargetKind::classes); }
ModelDescription describeTreeRegressor() { return describeTree("tree-regressor", TargetKind::numbers); }

}  // namespace plainfit
