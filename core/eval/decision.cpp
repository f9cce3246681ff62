#include "eval/decision.h"

#include <cmath>
#include <utility>

#include "base/formula.h"

namespace plainfit {

double usualPositive(const Table& table, bool isNeeded) {
  if (!table.target || table.target->labels.empty()) return missing;
  const Column& target = *table.target;
  std::vector<Index> sizes(target.labels.size());
  for (Index row = 0; row < table.rowCount; ++row) {
    if (table.keeps(row) && !isMissing(target.cells[row])) ++sizes[static_cast<Index>(target.cells[row])];
  }
  std::vector<Index> classes = indexesBelow(sizes.size());
  std::erase_if(classes, [&](Index label) { return sizes[label] == 0; });
  if (classes.empty() || (!isNeeded && classes.size() != 2)) return missing;
  const bool isFirstRare = !isNeeded && 3 * sizes[classes.front()] < sizes[classes.back()];
  return static_cast<double>(isFirstRare ? classes.front() : classes.back());
}

YesOrNo yesOrNo(const Dataset& data, double positive, const Predictions& predictions, Index row) {
  double other = predictions.values[row];
  if (isMissing(other)) return {.chance = missing};
  const Numbers chances = predictions.chances[row];
  const double yes = data.targetOf(positive);
  if (other == yes && chances.size() > 1) {
    Index best = yes == 0 ? 1 : 0;
    for (Index each = best; each < chances.size(); ++each) {
      if (static_cast<double>(each) != yes && chances[each] > chances[best]) best = each;
    }
    other = static_cast<double>(best);
  }
  // A class that no training row has gets no chance.
  return {.chance = isMissing(yes) ? 0 : chances[static_cast<Index>(yes)], .otherwise = data.targetCell(other)};
}

Answer answerAt(double threshold, const YesOrNo& asked, double positive) {
  const double room = asked.reaches(threshold) ? 1 - threshold : threshold;
  return {asked.answer(positive, threshold), room > 0 ? (1 + (std::abs(asked.chance - threshold) / room)) / 2 : 1};
}

Steps explainDecision(const Dataset* data, const Predictor* predictor, Decision decision, Query query) {
  if (!decision.threshold) {
    co_yield predictor->explain(std::move(query));
    co_return;
  }
  const double threshold = *decision.threshold;
  const YesOrNo asked = yesOrNo(*data, decision.positive, predictor->predict(Matrix::ofRow(query.features)), 0);
  const auto told = [&] {
    return Record{{"positive", data->target().told(decision.positive)},
                  {"test", Formula().add(asked.chance, asked.reaches(threshold) ? "≥" : "<", labelRef(threshold))},
                  {"class", data->target().told(asked.answer(decision.positive, threshold))}};
  };
  for (Steps steps = predictor->explain(std::move(query)); steps.next();) {
    if (steps.item().code() != "step.likeliest") co_yield steps.item();
  }
  if (!isMissing(asked.chance)) co_yield Step(Level::epoch, "step.threshold", told);
}

}  // namespace plainfit
