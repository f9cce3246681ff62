#include "families/trees/tree.h"

#include <optional>

#include "data/label_key.h"
#include "families/trees/cart.h"
#include "families/trees/fitted_tree.h"
#include "families/trees/narration.h"
#include "families/trees/split_drill.h"
#include "model/chances.h"
#include "model/narration.h"

namespace plainfit {
namespace {

class Tree final : public PredictingModel {
 public:
  explicit Tree(const Task& task)
      : data_(task.data),
        inputs_(*data_, task.settings.is("branches", "each-label")),
        tree_(inputs_, targetsOf(*data_, task.settings.is("criterion", "entropy") ? Impurity::entropy : Impurity::gini),
              Cart::limitsIn(task)) {
    for (const Message& notice : inputs_.notices()) notify(notice);
  }

  Steps learn() override {
    co_yield tellClassWeights(data_);
    co_yield silently(inputs_.sort());
    co_yield tree_.grow();
    if (!inputs_.isByEachLabel()) fitted_.emplace(tree_);
  }

  [[nodiscard]] Record learned() const override {
    Record gains;
    for (Index feature = 0; feature < tree_.rootGains().size(); ++feature)
      gains.add({data_->table().features[feature].name, tree_.rootGains()[feature]});
    return {
        {"depth", tree_.nodes().back().depth}, {"leaves", tree_.leafCount()}, {"nodes", Value()}, {"rootGains", gains}};
  }

  [[nodiscard]] std::vector<PackedList> longLists() const override {
    enum Cell : std::uint8_t { rows, impurity, answer, column, branches, isNot, atMost, yes, no };
    const std::vector<Input>& inputs = inputs_.inputs();
    std::vector<PackedList> lists(1);
    PackedList& list = lists.front() = {
        .name = "nodes",
        .fields = {{"rows"},
                   {"impurity"},
                   {"answer", data_->classes()},
                   {"column", listOf(inputs, [](const Input& input) { return input.column->name; })},
                   {"branches"},
                   {"isNot",
                    listOf(inputs,
                           [](const Input& input) { return input.column->written(input.label.value_or(missing)); })},
                   {"atMost"},
                   {"yes"},
                   {"no"}},
        .cells = Matrix(tree_.nodes().size(), no + 1)};
    std::ranges::fill(list.cells.cells(), missing);
    for (Index place = 0; place < tree_.nodes().size(); ++place) {
      const TreeNode& node = tree_.nodes()[place];
      const std::span<double> cells = list.cells[place];
      cells[rows] = static_cast<double>(node.stretch.count);
      cells[impurity] = node.mixture.impurity;
      cells[answer] = node.answer();
      if (node.isLeaf()) continue;
      cells[column] = static_cast<double>(node.split.input);
      if (inputs_.hasBranchEach(node.split.input)) {
        cells[branches] = static_cast<double>(list.fields[branches].values.size());
        list.fields[branches].values.add(branchesOf(node));
        continue;
      }
      if (inputs[node.split.input].label) {
        cells[isNot] = cells[column];
      } else {
        cells[atMost] = node.split.threshold;
      }
      cells[yes] = static_cast<double>(node.firstChild);
      cells[no] = cells[yes] + 1;
    }
    return lists;
  }

  [[nodiscard]] Record snapshot() const override {
    constexpr Index deepestDrawn = 5;
    constexpr Index mostDrawn = 200;
    List drawn;
    for (const TreeNode& node : tree_.nodes()) {
      if (node.depth > deepestDrawn || drawn.size() == mostDrawn) break;
      const Index labelled = !node.isLeaf() && inputs_.hasBranchEach(node.split.input) ? node.childCount : 0;
      drawn.add(Record{{"question", node.isLeaf() ? Value() : Value(questionOf(tree_, node.split))},
                       {"answer", data_->told(node.answer())},
                       {"cell", data_->targetCell(node.answer())},
                       {"rows", node.stretch.count},
                       {"impurity", node.mixture.impurity},
                       {"firstChild", node.firstChild},
                       {"labels", listOf(labelled, [&](Index branch) { return labelOf(node, branch); })}});
    }
    return {{"nodes", drawn}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), data_->classCount());
    const std::vector<Index> leaves = fitted_ ? fitted_->leavesOf(features) : std::vector<Index>();
    for (Index row = 0; row < features.rows(); ++row) {
      const TreeNode& leaf = fitted_ ? tree_.nodes()[leaves[row]] : tree_.endOf(features[row]);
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
  [[nodiscard]] Value labelOf(const TreeNode& node, Index branch) const {
    return tree_.inputOf(node.split).column->written(tree_.nodes()[node.firstChild + branch].label);
  }

  [[nodiscard]] Record branchesOf(const TreeNode& node) const {
    Record children;
    for (Index branch = 0; branch < node.childCount; ++branch)
      children.add({keyOf(labelOf(node, branch)), node.firstChild + branch});
    return children;
  }

  const Dataset* data_;
  SortedInputs inputs_;
  Cart tree_;
  /// Quicker to ask, but only for a grown tree of two-sided splits.
  std::optional<FittedTree> fitted_;
  SplitDrill drill_{tree_};
};

ModelDescription describeTree(const char* name, TargetKind target) {
  std::vector<Parameter> parameters = treeLimits({});
  if (target == TargetKind::classes) {
    parameters.push_back(Parameter::choice("criterion", {"gini", "entropy"}));
    parameters.push_back(Parameter::choice("branches", {"two", "each-label"}).rarelyNeeded());
  }
  return {.name = name,
          .view = "tree",
          .algorithm = "tree",
          .target = target,
          .hasDrill = true,
          .givesChances = target == TargetKind::classes,
          .weighsClasses = target == TargetKind::classes,
          .parameters = std::move(parameters),
          .steps = {"step.tree.node", "step.tree.try", "step.tree.candidate", "step.tree.split", "step.tree.leaf",
                    "step.tree.done", "step.query", "step.tree.ask", "step.tree.answer", "step.tree.weighted-answer",
                    "step.tree.branch", "step.tree.gain", "step.tree.branch-out", "step.tree.follow",
                    "step.tree.no-branch"},
          .create = create<Tree>};
}

}  // namespace

ModelDescription describeTreeClassifier() { return describeTree("tree-classifier", TargetKind::classes); }
ModelDescription describeTreeRegressor() { return describeTree("tree-regressor", TargetKind::numbers); }

}  // namespace plainfit
