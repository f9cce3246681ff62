#include "model/chances.h"

#include <algorithm>
#include <cmath>

#include "base/formula.h"

namespace plainfit {

double softmax(Numbers scores, std::span<double> chances) {
  for (Index each = 0; each < chances.size(); ++each) chances[each] = scoreOfClass(scores, each);
  // Taking off the largest score changes no chance and keeps exp from overflowing.
  const double largest = std::ranges::max(chances);
  for (double& chance : chances) chance = chance == largest ? 1 : std::exp(chance - largest);
  const double total = sum(chances);
  for (double& chance : chances) chance /= total;
  return largest + std::log(total);
}

namespace {

auto isLeadingAmong(Numbers shares) {
  return [enough = std::ranges::max(shares) * (1 - 1e-12)](double share) { return share >= enough; };
}

}  // namespace

Index firstLeading(Numbers shares) {
  return static_cast<Index>(std::ranges::find_if(shares, isLeadingAmong(shares)) - shares.begin());
}

void chooseLikeliest(Predictions& predictions, Index row) {
  const Numbers chances = predictions.chances[row];
  if (!std::isfinite(sum(chances))) return;
  predictions.values[row] = static_cast<double>(firstLeading(chances));
  predictions.tied[row] = std::ranges::count_if(chances, isLeadingAmong(chances)) > 1;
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
