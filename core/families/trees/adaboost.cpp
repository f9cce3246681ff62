#include "families/trees/adaboost.h"

#include <algorithm>
#include <cmath>

#include "families/trees/fitted_tree.h"
#include "families/trees/narration.h"
#include "model/chances.h"
#include "model/narration.h"

namespace plainfit {
namespace {

struct Stump {
  /// Its question and what it answers, for a message.
  Record told;
  double error = 0;
  double say = 0;
};

Record stumpTold(const Cart& stump) {
  const TreeNode& root = stump.nodes().front();
  const Input& input = stump.inputOf(root.split);
  const Dataset& data = stump.data();
  return {{"question", questionOf(stump, root.split)},
          {"yes", data.told(stump.nodes()[1].answer())},
          {"no", data.told(stump.nodes()[2].answer())},
          {"feature", input.feature},
          {"threshold", input.label ? Value() : Value(root.split.threshold)}};
}

class AdaBoost final : public PredictingModel {
 public:
  explicit AdaBoost(const Task& task)
      : data_(task.data),
        rounds_(task.settings.whole("rounds")),
        classCount_(static_cast<double>(severalClasses(*data_))),
        inputs_(*data_, false) {
    for (const double target : train().targets)
      weights_.push_back(data_->weightOf(target) / static_cast<double>(train().size()));
    for (const Message& notice : inputs_.notices()) notify(notice);
  }

  Steps learn() override {
    co_yield tellClassWeights(data_);
    co_yield Step(Level::epoch, "step.adaboost.start",
                  [&] { return Record{{"count", train().size()}, {"weighted", data_->isWeighted()}}; });
    co_yield silently(inputs_.sort());
    for (Index round = 1; round <= rounds_ && (stumps_.empty() || stumps_.back().error > 0); ++round) {
      Cart stump(inputs_, {train().targets, data_->classCount(), Impurity::gini, weights_},
                 {.depth = 1, .leafSize = 1});
      co_yield silently(stump.growQuietly());
      const FittedTree fitted(stump);
      const std::vector<Index> leaves = fitted.leavesOf(train().features);
      std::vector<Index> wrong = indexesBelow(train().size());
      std::erase_if(wrong, [&](Index example) { return fitted.valueIn(leaves[example]) == train().targets[example]; });
      double error = 0;
      for (const Index example : wrong) error += weights_[example];
      if (stump.nodes().size() == 1 || error >= 1 - (1 / classCount_) - 1e-12) {
        stopShort({"notice.no-useful-stump", {{"round", round}}});
        break;
      }

      Stump made{.told = stumpTold(stump),
                 .error = error,
                 .say = error > 0 ? std::log((1 - error) / error) + std::log(classCount_ - 1) : 1};
      co_yield Step(Level::example, "step.adaboost.stump", [&] { return errorTold(made, round, wrong); });
      stumps_.push_back(made);
      trees_.push_back(fitted);
      co_yield Step(Level::epoch, error > 0 ? "step.adaboost.say" : "step.adaboost.perfect",
                    [&] { return sayTold(round); });
      if (error > 0) co_yield reweigh(std::move(wrong));
    }
    co_yield Step(Level::epoch, "step.adaboost.done", [&] { return Record{{"count", stumps_.size()}}; });
  }

  [[nodiscard]] double progress() const override {
    return static_cast<double>(trees_.size()) / static_cast<double>(rounds_);
  }

  [[nodiscard]] Record learned() const override {
    return {{"says", listOf(stumps_, [](const Stump& stump) { return stump.say; })},
            {"errors", listOf(stumps_, [](const Stump& stump) { return stump.error; })}};
  }

  /// For a small table, each row with its weight as a multiple of the mean.
  [[nodiscard]] Record snapshot() const override {
    constexpr Index mostRows = 1000;
    const List weights = listOf(train().size() > mostRows ? 0 : train().size(), [&](Index example) {
      return List{train().rows[example], weights_[example] * static_cast<double>(train().size())};
    });
    return {{"rowWeights", weights}, {"trees", trees_.size()}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), 0);
    const Matrix allSays = saysAt(features);
    for (Index row = 0; row < features.rows(); ++row) {
      const Numbers says = allSays[row];
      predictions.values[row] =
          trees_.empty() ? data_->targetOf(data_->typicalTarget()) : static_cast<double>(firstLeading(says));
      predictions.tied[row] = !trees_.empty() && std::ranges::count(says, std::ranges::max(says)) > 1;
    }
    return predictions;
  }

  [[nodiscard]] std::vector<double> innerValues(const Matrix& features) const override {
    return answersOfLatest(*data_, trees_, features, true);
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    std::vector<std::vector<double>> says(data_->classCount());
    for (Index place = 0; place < trees_.size(); ++place) {
      const double answer = trees_[place].valueAt(query.features);
      says[static_cast<Index>(answer)].push_back(stumps_[place].say);
      co_yield Step(Level::detail, "step.adaboost.answer", [&] {
        Record told = stumps_[place].told;
        told.append({{"tree", place + 1}, {"class", data_->told(answer)}, {"say", stumps_[place].say}});
        return told;
      });
    }
    for (Index each = 0; each < says.size(); ++each) {
      co_yield Step(Level::example, "step.adaboost.total", [&] {
        Formula total;
        total.series(says[each].size(), "+", [&](Index stump) { total.add(says[each][stump]); });
        if (says[each].size() > 1) total.add("=", sum(says[each]));
        return Record{{"class", data_->told(static_cast<double>(each))}, {"sum", total}};
      });
    }
    co_yield Step(Level::epoch, "step.answer",
                  [&] { return Record{{"answer", data_->told(predict(Matrix::ofRow(query.features)).values[0])}}; });
  }

  [[nodiscard]] Record details(const Query& query) const override {
    return {{"answers", listOf(innerValues(Matrix::ofRow(query.features)))}};
  }

 private:
  [[nodiscard]] const Examples& train() const { return data_->train(); }

  Steps reweigh(std::vector<Index> wrong) {
    const Stump& last = stumps_.back();
    const double factor = std::exp(last.say);
    const double before = weights_[wrong.front()];
    for (const Index example : wrong) weights_[example] *= factor;
    const double total = sum(weights_);
    // A weight of 0 would make a node seem pure.
    for (double& weight : weights_) weight = std::max(weight / total, 1e-300);
    co_yield Step(Level::example, "step.adaboost.reweigh", [&] {
      return Record{{"factor", Formula().add("exp", "(", last.say, ")", "=", factor)},
                    {"rows", someRowRefs(*data_, wrong)},
                    {"row", rowRef(train().rows[wrong.front()])},
                    {"sum", Formula().add(before, "×", factor, "/", total, "=", weights_[wrong.front()])}};
    });
  }

  /// For each row, each class's total.
  [[nodiscard]] Matrix saysAt(const Matrix& features) const {
    Matrix says(features.rows(), data_->classCount());
    for (Index place = 0; place < trees_.size(); ++place) {
      const std::vector<Index> leaves = trees_[place].leavesOf(features);
      for (Index row = 0; row < leaves.size(); ++row)
        says[row][static_cast<Index>(trees_[place].valueIn(leaves[row]))] += stumps_[place].say;
    }
    return says;
  }

  [[nodiscard]] Record errorTold(const Stump& stump, Index round, std::span<const Index> wrong) const {
    Formula error;
    error.series(wrong.size(), "+", [&](Index place) { error.add(weights_[wrong[place]]); });
    if (wrong.size() > 1) error.add("=", stump.error);
    Record told = stump.told;
    told.append({{"round", round}, {"count", wrong.size()}, {"rows", someRowRefs(*data_, wrong)}, {"sum", error}});
    return told;
  }

  [[nodiscard]] Record sayTold(Index round) const {
    const Stump& last = stumps_.back();
    Formula say = Formula().add("ln", "(", "(", 1, "−", last.error, ")", "/", last.error, ")");
    if (classCount_ > 2) say.add("+", "ln", "(", classCount_ - 1, ")");
    Record told = last.told;
    told.append({{"round", round}, {"sum", last.error > 0 ? Value(say.add("=", last.say)) : Value()}});
    return told;
  }

  const Dataset* data_;
  Index rounds_;
  double classCount_;
  SortedInputs inputs_;
  std::vector<double> weights_;
  std::vector<Stump> stumps_;
  std::vector<FittedTree> trees_;
};

}  // namespace

ModelDescription describeAdaBoost() {
  return {.name = "adaboost",
          .view = "adaboost",
          .target = TargetKind::classes,
          .weighsClasses = true,
          .parameters = {Parameter::whole("rounds", 50, {1, 2000}, {1, 100})},
          .steps = {"step.adaboost.start", "step.adaboost.stump", "step.adaboost.say", "step.adaboost.perfect",
                    "step.adaboost.reweigh", "step.adaboost.done", "step.query", "step.adaboost.answer",
                    "step.adaboost.total", "step.answer"},
          .create = create<AdaBoost>};
}

}  // namespace plainfit
