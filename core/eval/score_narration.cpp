#include "eval/score_narration.h"

#include <algorithm>

#include "eval/threshold_sweep.h"
#include "model/narration.h"

namespace plainfit {
namespace {

Value toldShare(Share share) {
  return share.whole > 0 ? Value(Formula().add(share.part, "/", share.whole, "=", share.part / share.whole)) : Value();
}

Record aboutShare(Share share, const Value& ofClass) {
  return {{"class", ofClass}, {"count", share.whole}, {"correct", share.part}, {"sum", toldShare(share)}};
}

std::vector<Message> tellAccuracy(const Marks& marks) {
  std::vector<Index> wrong;
  for (Index place = 0; place < marks.rows.size(); ++place) {
    if (marks.truth[place] != marks.predicted[place]) wrong.push_back(marks.rows[place]);
  }
  std::vector<Message> told{{"step.score.accuracy", aboutShare(accuracyOf(marks.truth, marks.predicted), {})}};
  if (!wrong.empty()) told.push_back(rowsNotice("step.score.wrong", wrong));
  return told;
}

std::vector<Message> tellOfClass(const Confusion& own, const Value& name, Measure measure, const Costs& costs) {
  const Message precision{"step.score.precision", aboutShare(own.precision(), name)};
  const Message recall{"step.score.recall", aboutShare(own.recall(), name)};
  if (measure == Measure::precision) return {precision};
  if (measure == Measure::recall) return {recall};
  if (measure == Measure::yesRate) return {{"step.score.yes-rate", aboutShare(own.yesRate(), name)}};
  if (measure == Measure::falsePositiveRate)
    return {{"step.score.false-positive-rate", aboutShare(own.falsePositiveRate(), name)}};
  if (measure == Measure::cost) {
    return {{"step.score.cost",
             {{"sum", Formula().add(own.falsePositives, "×", costs.falsePositive, "+", own.falseNegatives, "×",
                                    costs.falseNegative, "=", own.cost(costs))}}}};
  }
  if (own.truePositives == 0) return {precision, recall, {"step.score.f1-zero", {}}};
  const Value p = own.precision().value();
  const Value r = own.recall().value();
  return {
      precision,
      recall,
      {"step.score.f1", {{"sum", Formula().add(2, "×", p, "×", r, "/", "(", p, "+", r, ")", "=", own.f1().value())}}}};
}

std::vector<Message> tellAuc(const Column& target, const Marks& marks, double positive) {
  if (marks.chancesOfYes.empty()) return {};
  const ThresholdSweep sweep(marks, positive);
  const Confusion& all = sweep.stops().back().confusion;
  const ThresholdSweep::Pairs pairs = sweep.pairs();
  if (pairs.count == 0) return {};
  return {{"step.score.pairs",
           {{"class", target.told(positive)},
            {"sum", Formula().add(all.truePositives, "×", all.falsePositives, "=", pairs.count)}}},
          {"step.score.auc",
           {{"class", target.told(positive)},
            {"won", pairs.won},
            {"tied", pairs.tied},
            {"sum", Formula().add("(", pairs.won, "+", pairs.tied, "/", 2, ")", "/", pairs.count, "=", pairs.auc())}}}};
}

std::vector<Message> tellLogLoss(Numbers chances) {
  if (chances.empty()) return {};
  Formula sum;
  sum.meanOf(chances.size(), [&](Index row) { sum.add("ln", "(", 1, "/", clipped(chances[row]), ")"); });
  return {{"step.score.log-loss",
           {{"sum", sum.add("=", logLossOf(chances))}, {"isClipped", std::ranges::min(chances) < clipped(0)}}}};
}

std::vector<Message> tellError(const Column& target, const Marks& marks, Measure measure) {
  constexpr Index residualsTold = 3;
  const Numbers truth = marks.truth;
  const double centre = mean(truth);
  double variation = 0;
  double squared = 0;
  for (Index place = 0; place < truth.size(); ++place) {
    variation += square(truth[place] - centre);
    squared += square(truth[place] - marks.predicted[place]);
  }
  // What a settled search leaves of an exact fit's error is shown as 0, in the score and so here too.
  const bool isExact = squared <= 1e-10 * variation;
  const Numbers predicted = isExact ? truth : Numbers(marks.predicted);
  if (measure == Measure::r2) {
    if (isExact) squared = 0;
    return {{"step.score.r2",
             {{"mean", target.told(centre)},
              {"sum", Formula().add(1, "−", squared, "/", variation, "=", 1 - (squared / variation))}}}};
  }

  std::vector<double> residuals;
  List first;
  for (Index place = 0; place < truth.size(); ++place) {
    residuals.push_back(truth[place] - predicted[place]);
    if (place < residualsTold)
      first.add(Formula().add(target.told(truth[place]), "−", predicted[place], "=", residuals.back()));
  }
  if (truth.size() > residualsTold) first.add("…");
  const bool isSquared = measure == Measure::mse;
  return {{"step.score.residuals", {{"sums", first}}},
          {isSquared ? "step.score.mse" : "step.score.mae", {{"sum", meanErrorFormula(residuals, isSquared)}}}};
}

}  // namespace

std::vector<Message> tellScore(const Column& target, const Decision& decision, const Marks& marks, Measure measure,
                               Index label) {
  if (target.type == ColumnType::number) return tellError(target, marks, measure);
  if (measure == Measure::accuracy) return tellAccuracy(marks);
  if (measure == Measure::auc) return tellAuc(target, marks, decision.positive);
  if (measure == Measure::logLoss) return tellLogLoss(marks.chancesOfTruth);
  const bool isOfAnyClass = measure == Measure::precision || measure == Measure::recall || measure == Measure::f1;
  const double cell = isOfAnyClass ? static_cast<double>(label) : decision.positive;
  if (!(cell < static_cast<double>(target.labels.size()))) return {};
  const Confusion own = confusionsOf(target.labels.size(), marks.truth, marks.predicted)[static_cast<Index>(cell)];
  return tellOfClass(own, target.told(cell), measure, decision.costs.value_or(Costs()));
}

}  // namespace plainfit
