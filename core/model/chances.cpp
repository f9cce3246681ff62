#include "model/chances.h"

#include <algorithm>
#include <cmath>

#include "base/formula.h"

namespace plainfit {

namespace {

double largestOf(Numbers numbers) {
  Pair largest = Pair{} + numbers.back();
  for (Index place = 0; place + 1 < numbers.size(); place += 2) largest = greater(largest, pairAt(&numbers[place]));
  return greater(largest[0], largest[1]);
}

/// Taking off the largest score changes no chance and keeps exp from overflowing.
struct Exponentials {
  double largestScore;
  /// Of what is then left.
  double sum;
};

Exponentials findChances(Numbers scores, std::span<double> chances) {
  if (scores.size() == 1 && chances.size() == 2) {
    // Only the lesser one needs working out. Nothing branches on which that is, since it cannot be foreseen.
    const Pair both{0, scores[0]};
    const Pair largest = greater(both, Pair{scores[0], 0});
    const double lesser = std::exp(-std::abs(scores[0]));
    storePair(chances.data(), (both == largest ? Pair{} + 1 : Pair{} + lesser) / (1 + lesser));
    return {largest[0], 1 + lesser};
  }
  Exponentials found{.largestScore = largestOf(scores), .sum = 0};
  for (Index each = 0; each < chances.size(); ++each) {
    const double lowered = scores[each] - found.largestScore;
    found.sum += chances[each] =
        std::exp(std::isinf(found.largestScore) && scores[each] == found.largestScore ? 0 : lowered);
  }
  Index each = 0;
  for (; each + 1 < chances.size(); each += 2) storePair(&chances[each], pairAt(&chances[each]) / found.sum);
  if (each < chances.size()) chances[each] /= found.sum;
  return found;
}

auto isLeadingAmong(Numbers shares) {
  return [enough = largestOf(shares) * (1 - 1e-12)](double share) { return share >= enough; };
}

}  // namespace

double softmax(Numbers scores, std::span<double> chances) {
  const Exponentials found = findChances(scores, chances);
  return found.largestScore + std::log(found.sum);
}

Predictions predictionsFrom(const Matrix& scores, Index classCount) {
  Predictions predictions(scores.rows(), classCount);
  for (Index row = 0; row < scores.rows(); ++row) findChances(scores[row], predictions.chances[row]);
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
