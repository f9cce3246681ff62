#include "model/chances.h"

#include <algorithm>
#include <cmath>

#include "base/formula.h"
#include "kernels/elementwise.h"

namespace plainfit {

namespace {

double largestOf(Numbers numbers) {
  Pair largest = Pair{} + numbers.back();
  for (Index place = 0; place + 1 < numbers.size(); place += 2) largest = greater(largest, pairAt(&numbers[place]));
  return greater(largest[0], largest[1]);
}

/// Taking off the largest score changes no chance and keeps exp from overflowing. Gives that score.
double lowerScores(Numbers scores, std::span<double> lowered) {
  const auto lower = [](Pair some, double largest) { return some == largest ? Pair{} : some - largest; };
  if (scores.size() == 1 && lowered.size() == 2) {
    const double largest = greater(Pair{}, Pair{} + scores[0])[0];
    storePair(lowered.data(), lower(Pair{0, scores[0]}, largest));
    return largest;
  }
  const double largest = largestOf(scores);
  for (Index each = 0; each + 1 < scores.size(); each += 2)
    storePair(&lowered[each], lower(pairAt(&scores[each]), largest));
  lowered.back() = lower(Pair{} + scores.back(), largest)[0];
  return largest;
}

/// Gives their sum.
double turnIntoShares(std::span<double> numbers) {
  const double total = sum(numbers);
  Index place = 0;
  for (; place + 1 < numbers.size(); place += 2) storePair(&numbers[place], pairAt(&numbers[place]) / total);
  if (place < numbers.size()) numbers[place] /= total;
  return total;
}

/// Fills in each row's chances, and gives its largest score and the sum of its lowered scores' exponentials.
Matrix findChances(const Matrix& scores, Matrix& chances) {
  Matrix found(2, scores.rows());
  for (Index row = 0; row < scores.rows(); ++row) found[0][row] = lowerScores(scores[row], chances[row]);
  if (chances.columns() == 2) {
    // One of two is e⁰, so only the other needs working out.
    for (Index row = 0; row < scores.rows(); ++row) found[1][row] = chances[row][0] + chances[row][1];
    takeExp(found[1]);
    for (Index row = 0; row < scores.rows(); ++row)
      storePair(chances[row].data(), pairAt(chances[row].data()) == 0 ? Pair{} + 1 : Pair{} + found[1][row]);
  } else {
    takeExp(chances.cells());
  }
  for (Index row = 0; row < scores.rows(); ++row) found[1][row] = turnIntoShares(chances[row]);
  return found;
}

auto isLeadingAmong(Numbers shares) {
  return [enough = largestOf(shares) * (1 - 1e-12)](double share) { return share >= enough; };
}

}  // namespace

double softmax(Numbers scores, std::span<double> chances) {
  const double largest = lowerScores(scores, chances);
  if (chances.size() == 2) {
    const Pair lowered = pairAt(chances.data());
    storePair(chances.data(), lowered == 0 ? Pair{} + 1 : Pair{} + std::exp(lowered[0] + lowered[1]));
  } else {
    for (double& chance : chances) chance = std::exp(chance);
  }
  return largest + std::log(turnIntoShares(chances));
}

std::vector<double> softmaxOfRows(const Matrix& scores, Matrix& chances) {
  Matrix found = findChances(scores, chances);
  takeLog(found[1]);
  addScaled(found[1], 1, found[0]);
  return {found[1].begin(), found[1].end()};
}

Predictions predictionsFrom(const Matrix& scores, Index classCount) {
  Predictions predictions(scores.rows(), classCount);
  findChances(scores, predictions.chances);
  for (Index row = 0; row < scores.rows(); ++row) chooseLikeliest(predictions, row);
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
