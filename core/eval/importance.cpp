#include "eval/importance.h"

#include <algorithm>
#include <cmath>

#include "base/formula.h"
#include "base/node.h"
#include "base/random.h"
#include "eval/metrics.h"

namespace plainfit {
namespace {

Role heldOutRole(const Roles& roles) {
  for (const Role role : {Role::validation, Role::test}) {
    if (std::ranges::count(roles.ofRows, role) > 0) return role;
  }
  return Role::train;
}

Job scoreExamples(const Decision* decision, const Run* run, const Examples* examples, Record* scores) {
  Answers answers;
  co_yield predictAll(run, decision->positive, examples, &answers);
  *scores = score(run->data().target(), *decision, Marks(run->data(), *decision, examples->rows, answers));
}

Measure usualMeasure(const Record& scores) {
  if (!fieldOf(scores, "auc").isNull()) return Measure::auc;
  return fieldOf(scores, "accuracy").isNull() ? Measure::mse : Measure::accuracy;
}

Record figuresOf(double before, Numbers shuffled, Measure measure) {
  double harm = 0;
  for (const double after : shuffled) harm += isLoss(measure) ? after - before : before - after;
  const bool varies = std::ranges::min(shuffled) < std::ranges::max(shuffled);
  return {{"mean", harm / static_cast<double>(shuffled.size())},
          {"deviation", varies ? std::sqrt(variance(shuffled)) : 0},
          {"scores", listOf(shuffled)}};
}

}  // namespace

Job measureImportance(const Experiment* experiment, const Roles* roles, const Run* run, ImportancePlan plan,
                      Record* report) {
  constexpr Index mostRows = 5000;
  const Decision& decision = experiment->decision;
  const Role role = plan.role.value_or(heldOutRole(*roles));
  const char* roleName = roleNames.at(static_cast<Index>(role));
  Examples examples =
      run->data().examples(sampleOf(experiment->table, rowsWith(role, roles->ofRows), mostRows, experiment->seed));
  if (examples.size() < 2) throw Problem("problem.importance-rows");
  Record scores;
  for (Job scoring = scoreExamples(&decision, run, &examples, &scores); scoring.next();) co_yield 0;
  const Measure measure = plan.measure.value_or(usualMeasure(scores));
  const char* measureName = measureNames.at(static_cast<Index>(measure));
  const double before = measureIn(scores, measure, decision);
  if (isMissing(before)) throw Problem("problem.importance-measure", {{"measure", labelRef(measureName)}});

  Record features;
  const Index featureCount = examples.features.columns();
  for (Index feature = 0; feature < featureCount; ++feature) {
    const std::vector<double> own = examples.features.column(feature);
    std::vector<Index> order = indexesBelow(own.size());
    Random random(experiment->seed);
    std::vector<double> shuffled;
    for (Index repeat = 0; repeat < plan.repeats; ++repeat) {
      random.shuffle(order);
      for (Index row = 0; row < own.size(); ++row) examples.features[row][feature] = own[order[row]];
      const double progress =
          static_cast<double>((feature * plan.repeats) + repeat) / static_cast<double>(featureCount * plan.repeats);
      for (Job scoring = scoreExamples(&decision, run, &examples, &scores); scoring.next();) co_yield progress;
      shuffled.push_back(measureIn(scores, measure, decision));
    }
    for (Index row = 0; row < own.size(); ++row) examples.features[row][feature] = own[row];
    features.add({experiment->table.features[feature].name, figuresOf(before, shuffled, measure)});
  }
  report->add({"importance", Record{{"rows", roleName},
                                    {"count", examples.size()},
                                    {"measure", measureName},
                                    {"score", before},
                                    {"features", features}}});
}

List tellImportance(const Value& importance) {
  const Node found(importance);
  const Value& before = found["score"].value();
  const bool rises = isLoss(found["measure"].choice<Measure>(measureNames));
  return listOf(found["features"].record(), [&](const Field& feature) {
    const Node own(feature.value);
    const List& scores = own["scores"].list();
    Formula sum;
    if (!rises) sum.add(before, "−");
    sum.meanOf(scores.size(), [&](Index repeat) { sum.add(scores[repeat]); });
    if (rises) sum.add("−", before);
    return messageValue({"step.importance",
                         {{"column", columnRef(feature.name)},
                          {"before", before},
                          {"count", scores.size()},
                          {"sum", sum.add("=", own["mean"].value())}}});
  });
}

}  // namespace plainfit
