#include "families/neurons/logistic.h"

#include <algorithm>

#include "families/neurons/lbfgs.h"
#include "families/neurons/logistic_narration.h"
#include "kernels/product.h"
#include "model/chances.h"
#include "model/linear_function.h"
#include "model/narration.h"
#include "model/trace.h"

namespace plainfit {
namespace {

std::vector<double> difference(const Matrix& to, const Matrix& from) {
  std::vector<double> change(to.cells().begin(), to.cells().end());
  addScaled(change, -1, from.cells());
  return change;
}

class Logistic final : public PredictingModel {
 public:
  explicit Logistic(const Task& task)
      : data_(task.data),
        l2_(task.settings.number("l2")),
        scoreCount_(severalClasses(*data_) == 2 ? 1 : data_->classCount()),
        logLoss_(*data_, l2_, scoreCount_),
        here_{.weights = Matrix(scoreCount_, encoder().size() + 1)},
        lines_(logLoss_.linesOf(here_.weights)) {}

  Steps learn() override {
    if (encoder().isScaled()) co_yield Step(Level::epoch, "step.scaling", [&] { return scalingTold(encoder()); });
    co_yield tellClassWeights(data_);
    co_yield silently(logLoss_.measure(&here_));
    for (Index round = 0; round <= mostRounds && !hasConverged_; ++round) {
      losses_.add(static_cast<double>(round), sum(here_.rowLosses) + here_.penalty);
      co_yield tellLosses(data_, &here_, round);
      co_yield silently(searchAlong(lbfgs_.direction(here_.gradient.cells())));
    }
    if (l2_ == 0 && here_.objective < 1e-6) notify({"notice.separable", {}});
    if (hasConverged_) {
      co_yield Step(Level::epoch, "step.settled", [] { return Record{}; });
    } else {
      stopShort({"notice.still-falling", {}});
    }
    co_yield tellRules(data_, &lines_);
  }

  [[nodiscard]] Record learned() const override {
    const auto reported = [&](const char* field) {
      const List each =
          listOf(lines_, [&](const LinearFunction& line) { return fieldOf(line.reported(encoder()), field); });
      return scoreCount_ == 1 ? each.front() : each;
    };
    return {{"classes", data_->classes()}, {"weights", reported("weights")}, {"intercept", reported("intercept")}};
  }

  [[nodiscard]] Value losses() const override { return losses_.points(); }

  [[nodiscard]] Record snapshot() const override {
    const List results = listOf(scoreCount_, [&](Index score) { return classOfScore(*data_, scoreCount_, score); });
    std::vector<Terms> sums;
    sums.reserve(scoreCount_);
    for (const LinearFunction& line : lines_) sums.push_back(line.namedTerms(encoder()));
    Record snapshot{{"losses", losses()}, {"weightTable", weightTable(*data_, encoder(), sums, results)}};
    if (scoreCount_ > 1) return snapshot;
    const List scores = listOf(std::min<Index>(data_->train().size(), 500), [&](Index example) {
      return List{data_->train().rows[example], lines_[0](encoder().encode(data_->train().features[example])),
                  data_->train().targets[example]};
    });
    snapshot.append({{"equation", lines_[0].equation(encoder(), "z")},
                     {"weights", listOf(lines_[0].weights)},
                     {"bias", lines_[0].intercept},
                     {"positive", classOfScore(*data_, scoreCount_, 0)},
                     {"scores", scores}});
    return snapshot;
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    const Matrix inputs = encoder().encode(features);
    Matrix weights(inputs.columns(), scoreCount_);
    Matrix scores(inputs.rows(), scoreCount_);
    for (Index score = 0; score < scoreCount_; ++score) {
      for (Index input = 0; input < inputs.columns(); ++input) weights[input][score] = lines_[score].weights[input];
    }
    addProduct(scores, inputs, weights);
    for (Index row = 0; row < scores.rows(); ++row) {
      for (Index score = 0; score < scoreCount_; ++score) scores[row][score] += lines_[score].intercept;
    }
    return predictionsFrom(scores, data_->classCount());
  }

  [[nodiscard]] Steps explain(Query query) const override {
    return tellScores(data_, &lines_, query.features, predict(Matrix::ofRow(query.features)));
  }

  [[nodiscard]] Record details(const Query& query) const override {
    if (scoreCount_ > 1) return {};
    const std::vector<double> x = encoder().encode(query.features);
    const Predictions answer = predict(Matrix::ofRow(query.features));
    return {{"firing", Record{{"inputs", listOf(x)},
                              {"sum", lines_[0](x)},
                              {"output", answer.chances[0][1]},
                              {"class", data_->told(answer.values[0])}}}};
  }

 private:
  static constexpr Index mostRounds = 1000;

  [[nodiscard]] const Encoder& encoder() const { return data_->encoder(); }

  /// Backtracking: the step is halved until the objective falls by a fair share of what the gradient promises (Armijo's
  /// rule).
  Job searchAlong(std::vector<double> direction) {
    const double promised = -dot(direction, here_.gradient.cells());
    hasConverged_ = promised <= 1e-13;
    for (double step = 1; !hasConverged_; step /= 2) {
      LogLossPoint there{.weights = here_.weights};
      addScaled(there.weights.cells(), step, direction);
      co_yield logLoss_.measure(&there);
      hasConverged_ = step < 1e-9;
      if (!(there.objective <= here_.objective - (1e-4 * step * promised))) continue;
      lbfgs_.remember(difference(there.weights, here_.weights), difference(there.gradient, here_.gradient));
      here_ = std::move(there);
      lines_ = logLoss_.linesOf(here_.weights);
      break;
    }
  }

  const Dataset* data_;
  double l2_;
  Index scoreCount_;
  LogLoss logLoss_;
  Lbfgs lbfgs_;
  LogLossPoint here_;
  bool hasConverged_ = false;
  std::vector<LinearFunction> lines_;
  Trace losses_;
};

}  // namespace

ModelDescription describeLogistic() {
  return {.name = "logistic-regression",
          .view = "logistic",
          .target = TargetKind::classes,
          .scaling = Scaling::standard,
          .givesChances = true,
          .weighsClasses = true,
          .plainest = true,
          .parameters = {Parameter::rate("l2", 1, {0, 1e12}, {1e-3, 1e3})},
          .steps = {"step.scaling", "step.log-loss.row", "step.logistic.start", "step.logistic.round", "step.settled",
                    "step.logistic.rule", "step.query", "step.scale", "step.logistic.score", "step.chance",
                    "step.likeliest"},
          .create = create<Logistic>};
}

}  // namespace plainfit
