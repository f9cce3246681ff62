#include "eval/threshold_sweep.h"

#include <algorithm>
#include <cmath>

namespace plainfit {
namespace {

/// Above `low` and at most `high`, with the fewest decimals, and of those near the middle.
double roundestBetween(double low, double high) {
  for (int places = 1; places <= 15; ++places) {
    const double scale = std::pow(10, places);
    for (const double round : {std::round((low + high) / 2 * scale) / scale, std::floor(high * scale) / scale}) {
      if (round <= high && !YesOrNo{.chance = low}.reaches(round)) return round;
    }
  }
  return high;
}

Record binsOf(const Marks& marks, double positive) {
  constexpr Index binCount = 20;
  Matrix counts(2, binCount);
  for (Index row = 0; row < marks.truth.size(); ++row) {
    const auto bin = std::min(binCount - 1, static_cast<Index>((marks.chancesOfYes[row] * binCount) + 1e-9));
    ++counts[marks.truth[row] == positive ? 1 : 0][bin];
  }
  return {{"no", listOf(counts[0])}, {"yes", listOf(counts[1])}};
}

}  // namespace

ThresholdSweep::ThresholdSweep(const Marks& marks, double positive) {
  const Numbers chances = marks.chancesOfYes;
  const auto yesRows = static_cast<double>(std::ranges::count(marks.truth, positive));
  Confusion now{.falseNegatives = yesRows, .trueNegatives = static_cast<double>(chances.size()) - yesRows};
  stops_.reserve(chances.size() + 1);
  stops_.push_back({INFINITY, now});
  // As the threshold falls, each row in turn goes over from no to yes.
  const std::vector<Index> order = orderOf(chances);
  for (Index place = order.size(); place-- > 0;) {
    const Index row = order[place];
    const bool isYes = marks.truth[row] == positive;
    --(isYes ? now.falseNegatives : now.trueNegatives);
    ++(isYes ? now.truePositives : now.falsePositives);
    if (place == 0 || chances[order[place - 1]] != chances[row]) stops_.push_back({chances[row], now});
  }
}

ThresholdSweep::Pairs ThresholdSweep::pairs() const {
  const Confusion& all = stops_.back().confusion;
  Pairs pairs{.count = all.truePositives * all.falsePositives};
  for (Index stop = 1; stop < stops_.size(); ++stop) {
    const Confusion& before = stops_[stop - 1].confusion;
    const Confusion& after = stops_[stop].confusion;
    const double noRows = after.falsePositives - before.falsePositives;
    pairs.won += noRows * before.truePositives;
    pairs.tied += noRows * (after.truePositives - before.truePositives);
  }
  return pairs;
}

double ThresholdSweep::cheapest(const Costs& costs) const {
  // No threshold says no to a chance of 1.
  const auto first = stops_.begin() + (YesOrNo{.chance = stops_[1].chance}.reaches(1) ? 1 : 0);
  const auto best =
      std::ranges::min_element(first, stops_.end(), {}, [&](const Stop& stop) { return stop.confusion.cost(costs); });
  return best + 1 == stops_.end() ? 0 : roundestBetween((best + 1)->chance, std::min(1.0, best->chance));
}

Record thresholdCurves(const Marks& marks, const Decision& decision) {
  constexpr double finestMove = 0.005;
  const ThresholdSweep sweep(marks, decision.positive);
  const Costs costs = decision.costs.value_or(Costs());
  List points;
  ThresholdSweep::Stop last = sweep.stops().front();
  for (const ThresholdSweep::Stop& stop : sweep.stops()) {
    const Confusion& now = stop.confusion;
    const bool hasMoved =
        now.truePositives - last.confusion.truePositives > finestMove * now.recall().whole ||
        now.falsePositives - last.confusion.falsePositives > finestMove * now.falsePositiveRate().whole ||
        last.chance - stop.chance >= finestMove;
    if (!hasMoved && !points.empty() && &stop != &sweep.stops().back()) continue;
    last = stop;
    points.add(Record{{"threshold", std::min(1.0, stop.chance)},
                      {"recall", now.recall().value()},
                      {"precision", now.precision().value()},
                      {"falsePositiveRate", now.falsePositiveRate().value()},
                      {"cost", now.cost(costs)}});
  }
  return {{"points", points}, {"cheapest", sweep.cheapest(costs)}, {"bins", binsOf(marks, decision.positive)}};
}

}  // namespace plainfit
