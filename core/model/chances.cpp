#include "model/chances.h"

#include <algorithm>
#include <cmath>

#include "base/formula.h"
#include "kernels/exponentials.h"

namespace plainfit {

namespace {

/// Taking off the largest score changes no chance and keeps exp from overflowing. Gives that score.
double lowerScores(Numbers scores, std::span<double> lowered) {
  double largest = scoreOfClass(scores, 0);
  for (Index each = 1; each < lowered.size(); ++each) largest = greater(largest, scoreOfClass(scores, each));
  for (Index each = 0; each < lowered.size(); ++each) {
    const double score = scoreOfClass(scores, each);
    lowered[each] = score == largest ? 0 : score - largest;
  }
  return largest;
}

/// Gives their sum.
double turnIntoShares(std::span<double> numbers) {
  const double total = sum(numbers);
  for (double& number : numbers) number /= total;
  return total;
}

auto isLeadingAmong(Numbers shares) {
  double largest = shares.front();
  for (const double share : shares) largest = greater(largest, share);
  return [enough = largest * (1 - 1e-12)](double share) { return share >= enough; };
}

}  // namespace

double softmax(Numbers scores, std::span<double> chances) {
  const double largest = lowerScores(scores, chances);
  for (double& chance : chances) chance = chance == 0 ? 1 : std::exp(chance);
  return largest + std::log(turnIntoShares(chances));
}

std::vector<double> softmaxOfRows(const Matrix& scores, Matrix& chances) {
  std::vector<double> logTotals(scores.rows());
  for (Index row = 0; row < scores.rows(); ++row) logTotals[row] = lowerScores(scores[row], chances[row]);
  exponentiate(chances.cells());
  for (Index row = 0; row < scores.rows(); ++row) logTotals[row] += std::log(turnIntoShares(chances[row]));
  return logTotals;
}

Predictions predictionsFrom(const Matrix& scores, Index classCount) {
  Predictions predictions(scores.rows(), classCount);
  for (Index row = 0; row < scores.rows(); ++row) lowerScores(scores[row], predictions.chances[row]);
  exponentiate(predictions.chances.cells());
  for (Index row = 0; row < scores.rows(); ++row) {
    turnIntoShares(predictions.chances[row]);
    chooseLikeliest(predictions, row);
  }
  return predictions;
}

Index firstLeading(Numbers shares) {
  return static_cast<Index>(std::ranges::find_if(shares, isLeadingAmong(shares)) - shares.begin());
}

void chooseLikeliest(Predictions& predictions, Index row) {
  const Numbers chances = predictions.chances[row];
  if (!std::isfinite(sum(chances))) return;
  const auto isLeading = isLeadingAmong(chances);
  // Counted from the end and with no branch, since which class leads cannot be foreseen.
  Index first = 0;
  Index leaders = 0;
  for (Index each = chances.size(); each-- > 0;) {
    first = isLeading(chances[each]) ? each : first;
    leaders += isLeading(chances[each]) ? 1 : 0;
  }
  predictions.values[row] = static_cast<double>(first);
  predictions.tied[row] = leaders > 1;
}

Steps tellChances(const Dataset* data, std::vector<double> scores) {
  std::vector<double> chances(data->classCount());
  softmax(scores, chances);
  for (Index each = chances.size(); each-- > 0;) {
    const Index classNumber = scores.size() == 1 ? each : chances.size() - 1 - each;
    co_yield Step(Level::example, "step.chance", [&] {
      Formula formula;
      if (scores.size() > 1) {
        formula.add("exp", "(", scores[classNumber], ")", "/", "(");
        formula.series(scores.size(), "+", [&](Index other) { formula.add("exp", "(", scores[other], ")"); }).add(")");
      } else if (classNumber == 1) {
        formula.add(1, "/", "(", 1, "+", "exp", "(", -scores[0], ")", ")");
      } else {
        formula.add(1, "−", chances[1]);
      }
      return Record{{"class", data->told(static_cast<double>(classNumber))},
                    {"sum", formula.add("=", chances[classNumber])}};
    });
  }
}

Record likeliestTold(const Dataset& data, const Predictions& predictions) {
  return {{"class", data.told(predictions.values[0])}, {"tied", static_cast<bool>(predictions.tied[0])}};
}

Index severalClasses(const Dataset& data) {
  if (data.classCount() < 2) throw Problem("problem.one-class", {{"column", columnRef(data.target().name)}});
  return data.classCount();
}

}  // namespace plainfit
