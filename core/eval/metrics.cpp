#include "eval/metrics.h"

#include <algorithm>
#include <cmath>

#include "data/label_key.h"
#include "eval/threshold_sweep.h"

namespace plainfit {
namespace {

Value finiteOrNull(double number) { return std::isfinite(number) ? Value(number) : Value(); }

/// Whether a mean error is only what arithmetic in doubles leaves of a fit that is exact on paper.
bool isRounding(double meanError, double deviation, Numbers truth) {
  if (!(meanError <= 1e-6 * deviation)) return deviation == 0 && meanError <= 1e-14 * std::abs(truth.front());
  // Measured against most rows, since one huge value must not hide the errors of the others.
  const auto isHiddenBy = [&](double value) { return value == 0 || meanError <= 1e-11 * std::abs(value); };
  return 2 * static_cast<Index>(std::ranges::count_if(truth, isHiddenBy)) > truth.size();
}

Record scoreNumbers(Numbers truth, Numbers predicted) {
  const auto count = static_cast<double>(truth.size());
  const double centre = mean(truth);
  double absolute = 0;
  double squared = 0;
  double variation = 0;
  for (Index row = 0; row < truth.size(); ++row) {
    absolute += std::abs(truth[row] - predicted[row]);
    squared += square(truth[row] - predicted[row]);
    variation += square(truth[row] - centre);
  }
  const bool varies = std::ranges::min(truth) < std::ranges::max(truth);
  if (isRounding(absolute / count, varies ? std::sqrt(variation / count) : 0, truth)) absolute = squared = 0;
  return {{"mae", finiteOrNull(absolute / count)},
          {"mse", finiteOrNull(squared / count)},
          {"r2", varies ? finiteOrNull(1 - (squared / variation)) : Value()}};
}

Record scoreClasses(Index classCount, const Decision& decision, Numbers truth, Numbers predicted) {
  Matrix counts(classCount, classCount);
  for (Index row = 0; row < truth.size(); ++row) {
    if (!isMissing(predicted[row])) ++counts[static_cast<Index>(truth[row])][static_cast<Index>(predicted[row])];
  }
  const std::vector<Confusion> classes = confusionsOf(classCount, truth, predicted);
  const auto ofEach = [&](Share (Confusion::*share)() const) {
    return listOf(classes, [&](const Confusion& each) { return (each.*share)().value(); });
  };
  const Share right = accuracyOf(truth, predicted);
  Record scores{{"accuracy", right.value()},
                {"correct", right.part},
                {"confusion", Value()},
                {"precision", ofEach(&Confusion::precision)},
                {"recall", ofEach(&Confusion::recall)},
                {"f1", ofEach(&Confusion::f1)}};
  // Apart, since a list of fields is copied, and this one can be large.
  setField(scores, "confusion", listOf(classCount, [&](Index each) { return listOf(counts[each]); }));
  if (isMissing(decision.positive)) return scores;
  const Confusion& yes = classes[static_cast<Index>(decision.positive)];
  scores.append({{"truePositives", yes.truePositives},
                 {"falsePositives", yes.falsePositives},
                 {"falseNegatives", yes.falseNegatives},
                 {"trueNegatives", yes.trueNegatives},
                 {"falsePositiveRate", yes.falsePositiveRate().value()},
                 {"yesRate", yes.yesRate().value()},
                 {"cost", yes.cost(decision.costs.value_or(Costs()))}});
  return scores;
}

void addScoresOfChances(const Decision& decision, const Marks& marks, Record& scores) {
  if (!marks.chancesOfTruth.empty()) scores.add({"logLoss", logLossOf(marks.chancesOfTruth)});
  if (marks.chancesOfYes.empty()) return;
  const ThresholdSweep sweep(marks, decision.positive);
  scores.add({"auc", sweep.pairs().auc()});
  if (decision.costs) scores.add({"cheapestThreshold", sweep.cheapest(*decision.costs)});
}

/// The mean, give or take Student's t times its standard error. One row gives no interval.
Record intervalOfMae(const Marks& marks) {
  std::vector<double> errors(marks.truth.size());
  for (Index row = 0; row < errors.size(); ++row) errors[row] = std::abs(marks.truth[row] - marks.predicted[row]);
  if (errors.size() < 2 || !std::isfinite(sum(errors))) return {};
  const auto freedom = static_cast<double>(errors.size() - 1);
  // From five degrees of freedom on, this series gives t to three digits (Fisher, 1925).
  constexpr std::array fewest{12.706, 4.303, 3.182, 2.776};
  const double t = errors.size() - 2 < fewest.size()
                       ? fewest.at(errors.size() - 2)
                       : 1.96 + ((2.372 + ((2.822 + ((2.556 + (1.589 / freedom)) / freedom)) / freedom)) / freedom);
  const double reach = t * std::sqrt(variance(errors) / freedom);
  return {{"mae", Record{{"low", std::max(0.0, mean(errors) - reach)}, {"high", mean(errors) + reach}}}};
}

Record intervalsOf(const Column& target, const Decision& decision, const Marks& marks) {
  if (target.type == ColumnType::number) return intervalOfMae(marks);
  Record intervals;
  const auto add = [&](const char* name, Share share) {
    if (share.whole == 0) return;
    const auto [low, high] = share.interval();
    intervals.add({name, Record{{"part", share.part}, {"whole", share.whole}, {"low", low}, {"high", high}}});
  };
  add("accuracy", accuracyOf(marks.truth, marks.predicted));
  if (isMissing(decision.positive)) return intervals;
  const Confusion yes =
      confusionsOf(target.labels.size(), marks.truth, marks.predicted)[static_cast<Index>(decision.positive)];
  add("yesRate", yes.yesRate());
  add("recall", yes.recall());
  add("falsePositiveRate", yes.falsePositiveRate());
  add("precision", yes.precision());
  return intervals;
}

}  // namespace

double logLossOf(Numbers chancesOfTruth) {
  double total = 0;
  for (const double chance : chancesOfTruth) total -= std::log(clipped(chance));
  return total / static_cast<double>(chancesOfTruth.size());
}

Record score(const Column& target, const Decision& decision, const Marks& marks) {
  const auto scoreOf = [&](Numbers answers) {
    return target.type == ColumnType::number ? scoreNumbers(marks.truth, answers)
                                             : scoreClasses(target.labels.size(), decision, marks.truth, answers);
  };
  Record scores = scoreOf(marks.predicted);
  addScoresOfChances(decision, marks, scores);
  scores.add({"count", marks.truth.size()});
  scores.add({"baseline", scoreOf(marks.guessed)});
  return scores;
}

Record scoreWithGroups(const Table& table, const Decision& decision, const Marks& marks) {
  if (!table.target) return {};
  Record scores = score(*table.target, decision, marks);
  if (!table.groups) return scores;
  Record groups;
  for (Index label = 0; label < table.groups->labels.size(); ++label) {
    const Marks own = marks.within(*table.groups, label);
    if (own.rows.empty()) continue;
    Record ofGroup = score(*table.target, decision, own);
    ofGroup.add({"intervals", intervalsOf(*table.target, decision, own)});
    groups.add({keyOf(table.groups->labels[label]), std::move(ofGroup)});
  }
  scores.add({"groups", std::move(groups)});
  return scores;
}

double measureIn(const Record& scores, Measure measure, const Decision& decision) {
  const Value* found = &fieldOf(scores, measureNames.at(static_cast<Index>(measure)));
  if (const auto* list = found->as<List>(); list != nullptr && !isMissing(decision.positive))
    found = &(*list)[static_cast<Index>(decision.positive)];
  return found->as<double>() != nullptr ? *found->as<double>() : missing;
}

}  // namespace plainfit
