#include "families/trees/boosting.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include "families/trees/fitted_tree.h"
#include "model/chances.h"
#include "model/narration.h"
#include "model/trace.h"

namespace plainfit {
namespace {

/// One number, or one score for two classes, or one for each of more.
std::vector<double> startOf(const Dataset& data) {
  if (data.classCount() == 0) return {data.typicalTarget()};
  std::vector<double> shares(severalClasses(data));
  for (const double target : data.train().targets) ++shares[static_cast<Index>(target)];
  if (shares.size() == 2) return {std::log(shares[1] / shares[0])};
  for (double& share : shares) share = std::log(share / static_cast<double>(data.train().size()));
  return shares;
}

class Boosting final : public PredictingModel {
 public:
  explicit Boosting(const Task& task)
      : data_(task.data),
        rounds_(task.settings.whole("rounds")),
        rate_(task.settings.number("learningRate")),
        limits_(Cart::limitsIn(task)),
        inputs_(std::make_shared<SortedInputs>(*data_, false)),
        start_(startOf(*data_)),
        trees_(start_.size()) {
    // Its trees are small, unless the learner has made them deep.
    limitTrees(*data_, rounds_ * start_.size(), limits_.depth > 8 ? 20'000'000 : 200'000'000);
    scores_ = scoresAt(train().features);
    for (const Message& notice : inputs_->notices()) notify(notice);
  }

  Steps learn() override {
    if (trees_.back().empty()) {
      losses_.add(0, findResiduals());
      co_yield Step(Level::epoch, hasClasses() ? "step.boosting.start-odds" : "step.boosting.start-mean",
                    [&] { return Record{{"sum", startTold()}}; });
      co_yield silently(inputs_->sort());
    }
    for (Index round = trees_.back().size() + 1; round <= rounds_; ++round) {
      co_yield Step();
      for (Index score = 0; score < start_.size(); ++score) co_yield addTree(round, score);
      const double loss = findResiduals();
      losses_.add(static_cast<double>(round), loss);
      co_yield Step(Level::epoch, "step.boosting.round",
                    [&] { return Record{{"round", round}, {"classes", hasClasses()}, {"loss", loss}}; });
    }
  }

  [[nodiscard]] std::unique_ptr<Model> checkpoint() const override {
    return trees_.back().empty() ? nullptr : std::make_unique<Boosting>(*this);
  }
  [[nodiscard]] Index checkpointBytes() const override {
    return 10'000 + (8 * start_.size() * ((2 * train().size()) + rounds_));
  }
  [[nodiscard]] double progress() const override {
    return static_cast<double>(trees_.back().size()) / static_cast<double>(rounds_);
  }

  [[nodiscard]] Record learned() const override {
    return {{"start", start_.size() == 1 ? Value(start_.front()) : Value(listOf(start_))},
            {"rounds", trees_.back().size()}};
  }
  [[nodiscard]] Value losses() const override { return losses_.points(); }

  /// For a small table, each row with what is left of its residual. With classes, that is for its own class.
  [[nodiscard]] Record snapshot() const override {
    constexpr Index mostRows = 1000;
    const List residuals =
        listOf(train().size() > mostRows || residuals_.rows() == 0 ? 0 : train().size(), [&](Index example) {
          return List{train().rows[example],
                      residuals_[start_.size() > 1 ? static_cast<Index>(train().targets[example]) : 0][example]};
        });
    return {{"losses", losses()},
            {"residuals", residuals},
            {"trees", trees_.back().size()},
            {"class", hasClasses() ? classOf(start_.size() - 1) : Value()}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    const Matrix scores = scoresAt(features);
    if (hasClasses()) return predictionsFrom(scores.transposed(), data_->classCount());
    Predictions predictions(features.rows(), 0);
    copyInto(predictions.values, scores[0]);
    return predictions;
  }

  [[nodiscard]] std::vector<double> innerValues(const Matrix& features) const override {
    return answersOfLatest(*data_, trees_.back(), features, false);
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    const Matrix features = Matrix::ofRow(query.features);
    const std::vector<double> scores = scoresAt(features).column(0);
    for (Index score = 0; score < scores.size(); ++score) {
      const std::vector<FittedTree>& trees = trees_[score];
      double soFar = start_[score];
      for (Index place = 0; place < trees.size() && scores.size() == 1; ++place) {
        const double before = std::exchange(soFar, soFar + trees[place].valueAt(query.features));
        co_yield Step(Level::detail, "step.boosting.add", [&] {
          return Record{{"tree", place + 1},
                        {"sum", Formula().add(before, "+", trees[place].valueAt(query.features), "=", soFar)}};
        });
      }
      co_yield Step(Level::epoch, hasClasses() ? "step.boosting.score" : "step.boosting.predict", [&] {
        Formula sum = Formula().add(start_[score], "+");
        sum.series(trees.size(), "+", [&](Index place) { sum.add(trees[place].valueAt(query.features)); });
        return Record{{"class", hasClasses() ? classOf(score) : Value()},
                      {"sum", sum.add("=", hasClasses() ? Value(scores[score]) : data_->told(scores[score]))}};
      });
    }
    if (!hasClasses()) co_return;
    co_yield tellChances(data_, scores);
    co_yield Step(Level::epoch, "step.likeliest", [&] { return likeliestTold(*data_, predict(features)); });
  }

  [[nodiscard]] Record details(const Query& query) const override {
    return {{"answers", listOf(innerValues(Matrix::ofRow(query.features)))}};
  }

 private:
  [[nodiscard]] const Examples& train() const { return data_->train(); }
  [[nodiscard]] bool hasClasses() const { return data_->classCount() > 0; }
  [[nodiscard]] Index classNumberOf(Index score) const { return start_.size() == 1 ? 1 : score; }
  [[nodiscard]] Value classOf(Index score) const { return data_->told(static_cast<double>(classNumberOf(score))); }
  [[nodiscard]] double wanted(Index score, Index example) const {
    return hasClasses() ? static_cast<double>(train().targets[example] == static_cast<double>(classNumberOf(score)))
                        : train().targets[example];
  }

  /// A line for each score, with a number for each row.
  [[nodiscard]] Matrix scoresAt(const Matrix& features) const {
    Matrix scores(start_.size(), features.rows());
    for (Index score = 0; score < start_.size(); ++score) {
      std::ranges::fill(scores[score], start_[score]);
      for (const FittedTree& tree : trees_[score]) tree.addValues(features, scores[score]);
    }
    return scores;
  }

  /// Gives the MSE or the log loss.
  double findResiduals() {
    residuals_.reshape(start_.size(), train().size());
    std::vector<double> scores(start_.size());
    std::vector<double> chances(data_->classCount());
    double loss = 0;
    for (Index example = 0; example < train().size(); ++example) {
      for (Index score = 0; score < scores.size(); ++score) scores[score] = scores_[score][example];
      loss += hasClasses()
                  ? softmax(scores, chances) - scoreOfClass(scores, static_cast<Index>(train().targets[example]))
                  : square(train().targets[example] - scores[0]);
      for (Index score = 0; score < scores.size(); ++score)
        residuals_[score][example] =
            wanted(score, example) - (hasClasses() ? chances[classNumberOf(score)] : scores[0]);
    }
    return loss / static_cast<double>(train().size());
  }

  /// A leaf's answer is the first of these over the second.
  [[nodiscard]] std::array<double, 2> stepOf(Numbers residuals, std::span<const Index> examples) const {
    double total = 0;
    double curvature = 0;
    for (const Index example : examples) {
      total += residuals[example];
      // A residual's size is p or 1 − p.
      curvature += hasClasses() ? std::abs(residuals[example]) * (1 - std::abs(residuals[example])) : 1;
    }
    const auto classes = static_cast<double>(start_.size());
    if (curvature < 1e-150) return {0, 1};
    return {total, classes > 1 ? curvature * classes / (classes - 1) : curvature};
  }

  Steps addTree(Index round, Index score) {
    constexpr Index mostRowsTold = 40;
    const Numbers residuals = residuals_[score];
    for (Index example = 0; example < residuals.size() && residuals.size() <= mostRowsTold; ++example) {
      co_yield Step(Level::detail, "step.boosting.residual", [&] {
        const double truth = wanted(score, example);
        return Record{{"row", rowRef(train().rows[example])},
                      {"sum", Formula().add(truth, "−", truth - residuals[example], "=", residuals[example])}};
      });
    }
    Cart tree(*inputs_, {.values = residuals}, limits_);
    co_yield silently(tree.growQuietly());
    trees_[score].emplace_back(tree, [&](const TreeNode& leaf) {
      const std::vector<Index> examples = tree.examplesIn(leaf.stretch);
      const auto [total, curvature] = stepOf(residuals, examples);
      for (const Index example : examples) scores_[score][example] += rate_ * total / curvature;
      return rate_ * total / curvature;
    });
    co_yield Step(Level::example, "step.boosting.tree", [&] {
      const TreeNode& leaf = *std::ranges::max_element(
          tree.nodes(), {}, [](const TreeNode& node) { return node.isLeaf() ? std::abs(node.mixture.mean) : -1; });
      const std::vector<Index> examples = tree.examplesIn(leaf.stretch);
      const auto [total, curvature] = stepOf(residuals, examples);
      return Record{{"round", round},
                    {"leaves", tree.leafCount()},
                    {"classes", hasClasses()},
                    {"class", hasClasses() ? classOf(score) : Value()},
                    {"rows", someRowRefs(*data_, examples)},
                    {"sum", Formula().add(rate_, "×", total, "/", curvature, "=", rate_ * total / curvature)}};
    });
  }

  [[nodiscard]] Value startTold() const {
    const Numbers targets = train().targets;
    if (!hasClasses()) {
      Formula sum;
      sum.meanOf(targets.size(), [&](Index example) { sum.add(data_->told(targets[example])); });
      return sum.add("=", start_.front());
    }
    return listOf(start_.size(), [&](Index score) {
      const auto own = static_cast<Index>(std::ranges::count(targets, static_cast<double>(classNumberOf(score))));
      return Formula().add("ln", "(", own, "/", start_.size() == 1 ? targets.size() - own : targets.size(), ")", "=",
                           start_[score]);
    });
  }

  const Dataset* data_;
  Index rounds_;
  double rate_;
  Cart::Limits limits_;
  /// Shared with its checkpoints.
  std::shared_ptr<SortedInputs> inputs_;
  std::vector<double> start_;
  /// By score. Their answers are multiplied by the rate already.
  std::vector<std::vector<FittedTree>> trees_;
  Matrix scores_;
  Matrix residuals_;
  Trace losses_;
};

ModelDescription describeBoosting(const char* name, TargetKind target) {
  std::vector<Parameter> parameters{Parameter::whole("rounds", 100, {1, 5000}, {1, 100}),
                                    Parameter::rate("learningRate", 0.1, {1e-6, 2}, {0.01, 1})};
  for (const Parameter& limit : treeLimits(3)) parameters.push_back(limit);
  return {.name = name,
          .view = "boosting",
          .algorithm = "boosting",
          .target = target,
          .givesChances = target == TargetKind::classes,
          .parameters = std::move(parameters),
          .steps = {"step.boosting.start-mean", "step.boosting.start-odds", "step.boosting.residual",
                    "step.boosting.tree", "step.boosting.round", "step.query", "step.boosting.add",
                    "step.boosting.score", "step.boosting.predict", "step.chance", "step.likeliest"},
          .create = create<Boosting>};
}

}  // namespace

ModelDescription describeBoostingClassifier() { return describeBoosting("boosting-classifier", TargetKind::classes); }
ModelDescription describeBoostingRegressor() { return describeBoosting("boosting-regressor", TargetKind::numbers); }

}  // namespace plainfit
