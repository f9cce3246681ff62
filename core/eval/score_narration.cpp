#include "eval/score_narration.h"

#include <algorithm>

#include "model/narration.h"

namespace plainfit {
namespace {

Formula share(Index part, Index whole) {
  return Formula().add(part, "/", whole, "=", static_cast<double>(part) / static_cast<double>(whole));
}

std::vector<Message> tellAccuracy(std::span<const Index> rows, const Marks& marks) {
  std::vector<Index> wrong;
  for (Index place = 0; place < rows.size(); ++place) {
    if (marks.truth[place] != marks.predicted[place]) wrong.push_back(rows[place]);
  }
  const Index correct = rows.size() - wrong.size();
  std::vector<Message> told{
      {"step.score.accuracy", {{"correct", correct}, {"count", rows.size()}, {"sum", share(correct, rows.size())}}}};
  if (!wrong.empty()) told.push_back(rowsNotice("step.score.wrong", wrong));
  return told;
}

Message tellShareOfClass(const Column& target, const Marks& marks, Measure measure, double label) {
  const bool isPrecision = measure == Measure::precision;
  const auto count = static_cast<Index>(std::ranges::count(isPrecision ? marks.predicted : marks.truth, label));
  Index hits = 0;
  for (Index place = 0; place < marks.truth.size(); ++place)
    hits += marks.truth[place] == label && marks.predicted[place] == label ? 1 : 0;
  return {isPrecision ? "step.score.precision" : "step.score.recall",
          {{"class", target.told(label)},
           {"count", count},
           {"correct", hits},
           {"sum", count > 0 ? Value(share(hits, count)) : Value()}}};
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

std::vector<Message> tellScore(const Column& target, std::span<const Index> rows, const Marks& marks, Measure measure,
                               Index label) {
  if (target.type == ColumnType::number) return tellError(target, marks, measure);
  if (measure == Measure::accuracy) return tellAccuracy(rows, marks);
  if (label >= target.labels.size()) return {};
  return {tellShareOfClass(target, marks, measure, static_cast<double>(label))};
}

}  // namespace plainfit
