#include "families/bayes/evidence.h"

#include <algorithm>
#include <cmath>

#include "base/formula.h"
#include "model/chances.h"

namespace plainfit {
namespace {

std::vector<double> scoresOf(const Matrix& logFactors) {
  std::vector<double> scores(logFactors.rows());
  for (Index each = 0; each < scores.size(); ++each) scores[each] = sum(logFactors[each]);
  return scores;
}

}  // namespace

Steps tellEvidence(const Dataset* data, Matrix logFactors) {
  const std::vector<double> scores = scoresOf(logFactors);
  const Predictions answer = predictionsFrom(Matrix::ofRow(scores), data->classCount());
  if (isMissing(answer.values[0])) {
    co_yield Step(Level::epoch, "step.too-far", [] { return Record{}; });
    co_return;
  }
  const bool needsLogs = scores.size() > 1 && std::abs(std::ranges::max(scores)) > 600;
  for (Index each = 0; each < scores.size(); ++each) {
    co_yield Step(Level::example, needsLogs ? "step.bayes.log-sum" : "step.bayes.product", [&] {
      const auto shown = [&](double logarithm) { return needsLogs ? logarithm : std::exp(logarithm); };
      Formula formula;
      formula.series(logFactors.columns(), needsLogs ? "+" : "×",
                     [&](Index factor) { formula.add(shown(logFactors[each][factor])); });
      if (logFactors.columns() > 1) formula.add("=", shown(scores[each]));
      return Record{{"class", data->told(static_cast<double>(each))}, {"sum", formula}};
    });
  }
  co_yield needsLogs ? tellChances(data, scores) : Steps();
  for (Index each = 0; each < scores.size() && !needsLogs; ++each) {
    co_yield Step(Level::example, "step.chance", [&] {
      Formula formula;
      formula.add(std::exp(scores[each]), "/", "(").series(scores.size(), "+", [&](Index other) {
        formula.add(std::exp(scores[other]));
      });
      return Record{{"class", data->told(static_cast<double>(each))},
                    {"sum", formula.add(")", "=", answer.chances[0][each])}};
    });
  }
  co_yield Step(Level::epoch, "step.likeliest", [&] { return likeliestTold(*data, answer); });
}

}  // namespace plainfit
