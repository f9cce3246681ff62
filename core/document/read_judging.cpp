#include "document/read_judging.h"

#include <algorithm>

namespace plainfit {
namespace {

Costs readCosts(const Node& source) {
  source.allowOnly({"falsePositive", "falseNegative"});
  const auto cost = [&](const char* key) { return source[key].isGiven() ? source[key].number(0, 1e12) : 1; };
  return {cost("falsePositive"), cost("falseNegative")};
}

ImportancePlan readImportance(const Node& source) {
  source.allowOnly({"repeats", "measure", "rows"});
  ImportancePlan plan;
  if (source["repeats"].isGiven()) plan.repeats = source["repeats"].whole(1, 1000);
  if (source["measure"].isGiven()) plan.measure = source["measure"].choice<Measure>(measureNames);
  if (source["rows"].isGiven()) plan.role = source["rows"].choice<Role>(roleNames);
  return plan;
}

Index readFeature(const Node& name, const std::vector<Column>& features) {
  const auto found = std::ranges::find(features, name.text(), &Column::name);
  if (found == features.end() || found->isOpenEnded())
    throw Problem("problem.dependence", {{"column", columnRef(name.text())}});
  return static_cast<Index>(found - features.begin());
}

}  // namespace

Decision readDecision(const Node& document, const Experiment& experiment) {
  Decision decision;
  if (document["threshold"].isGiven()) decision.threshold = document["threshold"].number(0, 1);
  if (document["costs"].isGiven()) decision.costs = readCosts(document["costs"]);
  const std::optional<Column>& target = experiment.table.target;
  if (experiment.model->target != TargetKind::classes || !target) return {};
  const Node named = document["positive"];
  decision.positive = named.isGiven() ? target->cellFor(named.value()).value_or(missing)
                                      : usualPositive(experiment.table, decision.threshold || decision.costs);
  if (named.isGiven() && isMissing(decision.positive)) throw notAnOption("positive", named.value(), target->labels);
  if (!experiment.model->givesChances) decision.threshold.reset();
  return decision;
}

Studies readStudies(const Node& document, const Experiment& experiment) {
  Studies studies;
  if (!experiment.model->hasTask()) return studies;
  if (document["folds"].isGiven()) studies.folds = document["folds"].whole(2, 1'000'000'000);
  if (document["importance"].isGiven()) studies.importance = readImportance(document["importance"]);
  if (document["dependence"].isGiven())
    studies.dependence = readFeature(document["dependence"], experiment.table.features);
  return studies;
}

std::vector<Message> idleSettings(const Node& document, const ModelDescription& model) {
  std::vector<Message> notices;
  if (!model.hasTask()) return notices;
  if (document["threshold"].isGiven() && !model.givesChances) notices.push_back({"notice.no-threshold", {}});
  if (document["classWeights"].value() == "balanced" && !model.weighsClasses)
    notices.push_back({"notice.no-class-weights", {}});
  return notices;
}

}  // namespace plainfit
