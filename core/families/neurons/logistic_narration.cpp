#include "families/neurons/logistic_narration.h"

#include <cmath>

#include "model/chances.h"
#include "model/narration.h"

namespace plainfit {

Value classOfScore(const Dataset& data, Index scoreCount, Index score) {
  return data.told(scoreCount == 1 ? 1 : static_cast<double>(score));
}

Steps tellLosses(const Dataset* data, const LogLossPoint* point, Index round) {
  const std::vector<double>& losses = point->rowLosses;
  co_yield Step(Level::detail, "step.log-loss.row", losses.size(), [&](Index example) {
    const double weight = data->weightOf(data->train().targets[example]);
    return Record{{"row", rowRef(data->train().rows[example])},
                  {"class", data->told(data->train().targets[example])},
                  {"chance", std::exp(-losses[example] / weight)},
                  {"sum", logLossFormula(losses[example], weight)}};
  });
  co_yield Step(Level::epoch, round == 0 ? "step.logistic.start" : "step.logistic.round", [&] {
    return Record{{"round", round},
                  {"sum", Formula().add(sum(losses), "+", point->penalty, "=", sum(losses) + point->penalty)}};
  });
}

Steps tellRules(const Dataset* data, const std::vector<LinearFunction>* lines) {
  for (Index score = 0; score < lines->size(); ++score) {
    co_yield Step(Level::epoch, "step.logistic.rule", [&] {
      return Record{{"class", classOfScore(*data, lines->size(), score)},
                    {"equation", (*lines)[score].equation(data->encoder(), "z")}};
    });
  }
}

Steps tellScores(const Dataset* data, const std::vector<LinearFunction>* lines, std::vector<double> features,
                 Predictions answer) {
  co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data, features); });
  co_yield tellScaling(&data->encoder(), features);
  const std::vector<double> x = data->encoder().encode(features);
  std::vector<double> scores;
  for (const LinearFunction& line : *lines) {
    scores.push_back(line(x));
    co_yield Step(Level::epoch, "step.logistic.score", [&] {
      return Record{{"class", classOfScore(*data, lines->size(), scores.size() - 1)},
                    {"sum", weightedSumFormula(line.weights, x, line.intercept, line(x))}};
    });
  }
  co_yield tellChances(data, scores);
  co_yield Step(Level::epoch, "step.likeliest", [&] { return likeliestTold(*data, answer); });
}

}  // namespace plainfit
