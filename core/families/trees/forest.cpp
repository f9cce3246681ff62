#include "families/trees/forest.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include "families/trees/fitted_tree.h"
#include "families/trees/out_of_bag.h"
#include "model/chances.h"
#include "model/narration.h"
#include "model/trace.h"

namespace plainfit {
namespace {

Index featuresPerSplit(const Task& task) {
  const auto all = static_cast<double>(task.data->table().features.size());
  return static_cast<Index>(
      task.settings.numberOr("featuresPerSplit", task.data->classCount() > 0 ? std::floor(std::sqrt(all)) : all));
}

class Forest final : public PredictingModel {
 public:
  explicit Forest(const Task& task)
      : data_(task.data),
        settings_(task.settings),
        random_(task.seed),
        inputs_(std::make_shared<SortedInputs>(*data_, false)),
        limits_(Cart::limitsIn(task)),
        outOfBag_(*data_) {
    limitTrees(*data_, settings_.whole("trees"), 20'000'000);
    limits_.features = featuresPerSplit(task);
    for (const Message& notice : inputs_->notices()) notify(notice);
  }

  Steps learn() override {
    limits_.random = &random_;
    if (trees_.empty()) {
      co_yield tellClassWeights(data_);
      co_yield silently(inputs_->sort());
    }
    for (Index number = trees_.size() + 1; number <= settings_.whole("trees"); ++number) {
      co_yield Step();
      TreeTargets sample = targetsOf(*data_, Impurity::gini);
      const std::vector<Index> draws = sample.draws = drawRows();
      co_yield Step(Level::example, "step.forest.sample", [&] {
        std::vector<Index> drawn = indexesBelow(rowCount());
        std::erase_if(drawn, [&](Index example) { return draws[example] == 0; });
        return Record{{"tree", number},
                      {"count", rowCount()},
                      {"rows", someRowRefs(*data_, drawn)},
                      {"sum", Formula().add(rowCount(), "−", drawn.size(), "=", rowCount() - drawn.size())}};
      });
      keepForPicture(sample.draws);

      Cart tree(*inputs_, std::move(sample), limits_);
      co_yield silently(tree.growQuietly());
      trees_.emplace_back(tree);
      outOfBag_.add(trees_.back(), draws);
      if (!outOfBag_.isEmpty()) errors_.add(static_cast<double>(number), outOfBag_.error());
      co_yield Step(Level::epoch, "step.forest.tree", [&] {
        const char* measure = data_->classCount() > 0 ? "share" : "mse";
        return Record{{"tree", number},
                      {"leaves", tree.leafCount()},
                      {"features", std::min(limits_.features, data_->table().features.size())},
                      {"error", outOfBag_.isEmpty() ? "none" : measure},
                      {"sum", outOfBag_.isEmpty() ? Value() : Value(outOfBag_.errorTold())}};
      });
    }
  }

  [[nodiscard]] std::unique_ptr<Model> checkpoint() const override {
    return trees_.empty() ? nullptr : std::make_unique<Forest>(*this);
  }
  [[nodiscard]] Index checkpointBytes() const override { return 50'000 + (8 * rowCount() * (3 + data_->classCount())); }
  [[nodiscard]] double progress() const override {
    return static_cast<double>(trees_.size()) / settings_.number("trees");
  }

  [[nodiscard]] Record learned() const override { return {{"trees", trees_.size()}, {"outOfBag", outOfBag_.score()}}; }
  [[nodiscard]] Value losses() const override { return errors_.points(); }
  [[nodiscard]] Record chosenSettings() const override { return {{"featuresPerSplit", limits_.features}}; }
  [[nodiscard]] Record usualRanges() const override {
    return {{"featuresPerSplit", List{1, data_->table().features.size()}}};
  }

  [[nodiscard]] Record snapshot() const override {
    return {{"losses", losses()}, {"trees", trees_.size()}, {"drawnTrees", drawnCount_}, {"samples", listOf(samples_)}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), data_->classCount());
    if (trees_.empty()) return predictions;
    const auto count = static_cast<double>(trees_.size());
    if (data_->classCount() == 0) {
      predictions.values.assign(features.rows(), 0);
      for (const FittedTree& tree : trees_) tree.addValues(features, predictions.values);
      for (double& value : predictions.values) value /= count;
      return predictions;
    }
    for (const FittedTree& tree : trees_) tree.addChances(features, predictions.chances);
    for (double& chance : predictions.chances.cells()) chance /= count;
    for (Index row = 0; row < features.rows(); ++row) chooseLikeliest(predictions, row);
    return predictions;
  }

  [[nodiscard]] std::vector<double> innerValues(const Matrix& features) const override {
    return answersOfLatest(*data_, trees_, features, data_->classCount() > 0);
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    std::vector<double> answers;
    for (const FittedTree& tree : trees_) {
      answers.push_back(tree.valueAt(query.features));
      co_yield Step(Level::detail, "step.forest.answer",
                    [&] { return Record{{"tree", answers.size()}, {"answer", data_->told(answers.back())}}; });
    }
    if (trees_.empty()) co_return;
    const Predictions vote = predict(Matrix::ofRow(query.features));
    const auto count = static_cast<double>(trees_.size());
    for (Index each = 0; each < data_->classCount(); ++each) {
      co_yield Step(Level::example, "step.forest.vote", [&] {
        return Record{{"class", data_->told(static_cast<double>(each))},
                      {"sum", Formula().add(vote.chances[0][each] * count, "/", count, "=", vote.chances[0][each])}};
      });
    }
    co_yield Step(Level::epoch, data_->classCount() > 0 ? "step.likeliest" : "step.forest.mean", [&] {
      if (data_->classCount() > 0) return likeliestTold(*data_, vote);
      Formula sum;
      sum.meanOf(answers.size(), [&](Index tree) { sum.add(data_->told(answers[tree])); });
      return Record{{"sum", sum.add("=", data_->told(vote.values[0]))}};
    });
  }

  [[nodiscard]] Record details(const Query& query) const override {
    return {{"answers", listOf(innerValues(Matrix::ofRow(query.features)))}};
  }

 private:
  [[nodiscard]] Index rowCount() const { return data_->train().size(); }

  std::vector<Index> drawRows() {
    const bool isDrawn = settings_.flag("bootstrap");
    std::vector<Index> draws(rowCount(), isDrawn ? 0 : 1);
    for (Index draw = 0; isDrawn && draw < draws.size(); ++draw) ++draws[random_.below(draws.size())];
    return draws;
  }

  /// The latest samples of a small table, as a digit for each of its rows. One more is kept than there are trees shown,
  /// for the tree that is still to grow.
  void keepForPicture(std::span<const Index> draws) {
    constexpr Index mostRows = 1000;
    ++drawnCount_;
    if (data_->table().rowCount > mostRows) return;
    std::string digits(data_->table().rowCount, '0');
    for (Index example = 0; example < draws.size(); ++example)
      digits[data_->train().rows[example]] = static_cast<char>('0' + std::min<Index>(9, draws[example]));
    if (samples_.size() > mostTreesShown) samples_.erase(samples_.begin());
    samples_.push_back(std::move(digits));
  }

  const Dataset* data_;
  Settings settings_;
  Random random_;
  /// Shared with its checkpoints.
  std::shared_ptr<SortedInputs> inputs_;
  Cart::Limits limits_;
  std::vector<FittedTree> trees_;
  OutOfBag outOfBag_;
  Trace errors_;
  Index drawnCount_ = 0;
  std::vector<std::string> samples_;
};

ModelDescription describeForest(const char* name, TargetKind target) {
  std::vector<Parameter> parameters{Parameter::whole("trees", 100, {1, 2000}, {1, 100}),
                                    Parameter::whole("featuresPerSplit", {}, {1, 500}, {1, 10}),
                                    Parameter::flag("bootstrap", true).rarelyNeeded()};
  for (const Parameter& limit : treeLimits({})) parameters.push_back(limit);
  return {.name = name,
          .view = "forest",
          .algorithm = "forest",
          .target = target,
          .seeded = true,
          .givesChances = target == TargetKind::classes,
          .weighsClasses = target == TargetKind::classes,
          .parameters = std::move(parameters),
          .steps = {"step.forest.sample", "step.forest.tree", "step.query", "step.forest.answer", "step.forest.vote",
                    "step.forest.mean", "step.likeliest"},
          .create = create<Forest>};
}

}  // namespace

ModelDescription describeForestClassifier() { return describeForest("forest-classifier", TargetKind::classes); }
ModelDescription describeForestRegressor() { return describeForest("forest-regressor", TargetKind::numbers); }

}  // namespace plainfit
