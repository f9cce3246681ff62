#include "families/neurons/logistic.h"

#include <algorithm>
#include <cmath>

#include "families/neurons/lbfgs.h"
#include "model/chances.h"
#include "model/linear_function.h"
#include "model/narration.h"
#include "model/trace.h"

namespace plainfit {
namespace {

class Logistic final : public PredictingModel {
 public:
  explicit Logistic(const Task& task)
      : data_(task.data),
        l2_(task.settings.number("l2")),
        scoreCount_(severalClasses(*data_) == 2 ? 1 : data_->classCount()),
        evened_(encoder().encode(data_->train().features)),
        here_{.position = Matrix(scoreCount_, encoder().size() + 1)} {
    evenOutInputs();
    readLines();
  }

  Steps learn() override {
    if (encoder().isScaled()) co_yield Step(Level::epoch, "step.scaling", [&] { return scalingTold(encoder()); });
    co_yield silently(measure(&here_));
    Lbfgs lbfgs;
    bool hasSettled = false;
    for (Index round = 0; round <= mostRounds && !hasSettled; ++round) {
      co_yield tellLosses(round);
      const std::vector<double> way = lbfgs.direction(here_.gradient.cells());
      const double fall = -dot(way, here_.gradient.cells());
      hasSettled = fall <= 1e-13;
      for (double reach = 1; !hasSettled; reach /= 2) {
        Spot there{.position = here_.position};
        addScaled(there.position.cells(), reach, way);
        co_yield silently(measure(&there));
        hasSettled = reach < 1e-9;
        if (!(there.objective <= here_.objective - (1e-4 * reach * fall))) continue;
        lbfgs.remember(difference(there.position, here_.position), difference(there.gradient, here_.gradient));
        here_ = std::move(there);
        readLines();
        break;
      }
    }
    if (l2_ == 0 && here_.objective < 1e-6) notify({"notice.separable", {}});
    if (hasSettled) {
      co_yield Step(Level::epoch, "step.settled", [] { return Record{}; });
    } else {
      stopShort({"notice.still-falling", {}});
    }
    for (Index score = 0; score < scoreCount_; ++score) {
      co_yield Step(Level::epoch, "step.logistic.rule", [&] {
        return Record{{"class", classOf(score)}, {"equation", lines_[score].equation(encoder(), "z")}};
      });
    }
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
    Record snapshot{{"losses", losses()}};
    if (scoreCount_ > 1) return snapshot;
    const List scores = listOf(std::min<Index>(evened_.rows(), 500), [&](Index example) {
      return List{data_->train().rows[example], lines_[0](encoder().encode(data_->train().features[example])),
                  data_->train().targets[example]};
    });
    snapshot.append({{"equation", lines_[0].equation(encoder(), "z")},
                     {"weights", listOf(lines_[0].weights)},
                     {"bias", lines_[0].intercept},
                     {"positive", classOf(0)},
                     {"scores", scores}});
    return snapshot;
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    const Matrix inputs = encoder().encode(features);
    Predictions predictions(inputs.rows(), data_->classCount());
    std::vector<double> scores(scoreCount_);
    for (Index row = 0; row < inputs.rows(); ++row) {
      for (Index score = 0; score < scoreCount_; ++score) scores[score] = lines_[score](inputs[row]);
      softmax(scores, predictions.chances[row]);
      chooseLikeliest(predictions, row);
    }
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    co_yield tellScaling(&encoder(), query.features);
    const std::vector<double> x = encoder().encode(query.features);
    std::vector<double> scores;
    for (const LinearFunction& line : lines_) {
      scores.push_back(line(x));
      co_yield Step(Level::epoch, "step.logistic.score", [&] {
        return Record{{"class", classOf(scores.size() - 1)},
                      {"sum", weightedSumFormula(line.weights, x, line.intercept, line(x))}};
      });
    }
    co_yield tellChances(data_, scores);
    co_yield Step(Level::epoch, "step.likeliest",
                  [&] { return likeliestTold(*data_, predict(Matrix::ofRow(query.features))); });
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

  /// A row of weights for each score, with the intercept last, and the objective there as a mean over the rows.
  struct Spot {
    Matrix position;
    Matrix gradient;
    double objective = 0;
    double penalty = 0;
    std::vector<double> rowLosses;
  };

  [[nodiscard]] const Encoder& encoder() const { return data_->encoder(); }
  [[nodiscard]] double rowCount() const { return static_cast<double>(evened_.rows()); }
  [[nodiscard]] Value classOf(Index score) const {
    return data_->told(scoreCount_ == 1 ? 1 : static_cast<double>(score));
  }

  static std::vector<double> difference(const Matrix& to, const Matrix& from) {
    std::vector<double> change(to.cells().begin(), to.cells().end());
    addScaled(change, -1, from.cells());
    return change;
  }

  /// The search runs on inputs that bend the objective about equally, so that it ends soon whatever their units.
  void evenOutInputs() {
    for (Index input = 0; input < encoder().size(); ++input) {
      const std::vector<double> values = evened_.column(input);
      centres_.push_back(mean(values));
      sizes_.push_back(std::sqrt(variance(values) + (4 * l2_ / rowCount())));
      for (Index row = 0; row < values.size(); ++row)
        evened_[row][input] = (values[row] - centres_[input]) / sizes_[input];
    }
  }

  void readLines() {
    lines_.assign(scoreCount_, {});
    for (Index score = 0; score < scoreCount_; ++score) {
      LinearFunction& line = lines_[score];
      for (Index input = 0; input < sizes_.size(); ++input)
        line.weights.push_back(here_.position[score][input] / sizes_[input]);
      line.intercept = here_.position[score].back() - dot(line.weights, centres_);
    }
  }

  Job measure(Spot* spot) const {
    spot->gradient = Matrix(scoreCount_, sizes_.size() + 1);
    std::vector<double> scores(scoreCount_);
    std::vector<double> chances(data_->classCount());
    const Index rowsBetweenPauses = 1 + (100000 / spot->position.cells().size());
    for (Index row = 0; row < evened_.rows(); ++row) {
      const auto truth = static_cast<Index>(data_->train().targets[row]);
      for (Index score = 0; score < scoreCount_; ++score)
        scores[score] = dot(evened_[row], spot->position[score]) + spot->position[score].back();
      spot->rowLosses.push_back(softmax(scores, chances) - scoreOfClass(scores, truth));
      chances[truth] -= 1;
      for (Index score = 0; score < scoreCount_; ++score) {
        const double error = chances[scoreCount_ == 1 ? 1 : score] / rowCount();
        addScaled(spot->gradient[score], error, evened_[row]);
        spot->gradient[score].back() += error;
      }
      if (row % rowsBetweenPauses == 0) co_yield 0;
    }
    for (Index score = 0; score < scoreCount_; ++score) {
      for (Index input = 0; input < sizes_.size(); ++input) {
        const double weight = spot->position[score][input] / sizes_[input];
        spot->penalty += l2_ / 2 * square(weight);
        spot->gradient[score][input] += l2_ * weight / sizes_[input] / rowCount();
      }
    }
    spot->objective = (sum(spot->rowLosses) + spot->penalty) / rowCount();
  }

  Steps tellLosses(Index round) {
    const double total = sum(here_.rowLosses);
    losses_.add(static_cast<double>(round), total + here_.penalty);
    for (Index example = 0; example < evened_.rows(); ++example) {
      co_yield Step(Level::detail, "step.log-loss.row", [&] {
        return Record{{"row", rowRef(data_->train().rows[example])},
                      {"class", data_->told(data_->train().targets[example])},
                      {"chance", std::exp(-here_.rowLosses[example])},
                      {"sum", logLossFormula(here_.rowLosses[example])}};
      });
    }
    co_yield Step(Level::epoch, round == 0 ? "step.logistic.start" : "step.logistic.round", [&] {
      return Record{{"round", round}, {"sum", Formula().add(total, "+", here_.penalty, "=", total + here_.penalty)}};
    });
  }

  const Dataset* data_;
  double l2_;
  Index scoreCount_;
  Matrix evened_;
  std::vector<double> centres_;
  std::vector<double> sizes_;
  Spot here_;
  /// The same weights over the inputs as the learner scaled them.
  std::vector<LinearFunction> lines_;
  Trace losses_;
};

}  // namespace

ModelDescription describeLogistic() {
  return {.name = "logistic-regression",
          .view = "logistic",
          .target = TargetKind::classes,
          .scaling = Scaling::standard,
          .parameters = {Parameter::rate("l2", 1, {0, 1e12}, {1e-3, 1e3})},
          .steps = {"step.scaling", "step.log-loss.row", "step.logistic.start", "step.logistic.round", "step.settled",
                    "step.logistic.rule", "step.query", "step.scale", "step.logistic.score", "step.chance",
                    "step.likeliest"},
          .create = create<Logistic>};
}

}  // namespace plainfit
