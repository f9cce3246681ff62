#include "eval/trial.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/formula.h"
#include "eval/dependence.h"
#include "eval/importance.h"
#include "eval/metrics.h"
#include "eval/result.h"

namespace plainfit {
namespace {

/// More folds than this are neither listed nor scored on their training rows, which would cost n² predictions.
constexpr Index mostDetailedFolds = 30;

std::vector<Role> rolesInFold(const Experiment& experiment, std::vector<Role> roles, std::span<const Index> dealt,
                              const Trial& trial, Index fold) {
  if (trial.studies.folds > 0) {
    std::ranges::fill(roles, Role::leftOut);
    for (Index place = 0; place < dealt.size(); ++place)
      roles[dealt[place]] = place % trial.studies.folds == fold ? Role::validation : Role::train;
  }
  const std::vector<Index> training = rowsWith(Role::train, roles);
  if (training.size() <= trial.mostRows) return roles;
  const std::vector<Index> order = stratifiedOrder(experiment.table, training, experiment.split.seed);
  for (const Index row : std::span(order).subspan(trial.mostRows)) roles[row] = Role::leftOut;
  return roles;
}

/// In an order in which dealing them out in turn gives each fold its share of each class.
std::vector<Index> rowsToDeal(const Experiment& experiment, const Roles& roles) {
  std::vector<Index> rows = rowsWith(Role::train, roles.ofRows);
  for (const Index row : rowsWith(Role::validation, roles.ofRows)) rows.push_back(row);
  rows = stratifiedOrder(experiment.table, rows, experiment.split.seed);
  if (const auto& target = experiment.table.target; target && target->type != ColumnType::number) {
    sortByKey(rows, target->cells);
  }
  return rows;
}

/// What the folds have given so far.
struct Tally {
  Measure measure;
  std::array<Marks, 3> pooled;
  std::vector<double> foldScores;
  List detailedFolds;
};

Job scoreFold(const Decision* decision, const Run* run, std::span<const Role> roles, bool withTraining, Tally* tally) {
  for (const Role role : {Role::train, Role::validation, Role::test}) {
    const std::vector<Index> rows = rowsWith(role, roles);
    if (rows.empty() || (role == Role::train && !withTraining)) continue;
    Answers answers;
    co_yield predictRows(run, decision->positive, rows, &answers);
    const Marks marks(run->data(), *decision, rows, answers);
    tally->pooled.at(static_cast<Index>(role)).append(marks);
    if (role != Role::validation) continue;
    const Record scores = score(run->data().target(), *decision, marks);
    tally->foldScores.push_back(measureIn(scores, tally->measure, *decision));
    if (tally->foldScores.size() <= mostDetailedFolds)
      tally->detailedFolds.add(Record{{"rows", listOf(rows)}, {"scores", scores}});
  }
}

void addCrossValidation(const Tally& tally, Record& report) {
  const Numbers scores = tally.foldScores;
  Formula sum;
  sum.meanOf(scores.size(), [&](Index fold) { sum.add(scores[fold]); }).add("=", mean(scores));
  report.append({{"crossValidation", Record{{"measure", measureNames.at(static_cast<Index>(tally.measure))},
                                            {"scores", listOf(scores)},
                                            {"mean", mean(scores)},
                                            {"deviation", std::sqrt(variance(scores))}}},
                 {"steps", List{messageValue({"step.folds.mean", {{"sum", sum}}})}}});
}

Job inspect(const Experiment* experiment, const Roles* roles, const Run* run, Studies studies, Record* report,
            List* curves) {
  if (run->model().predictor() == nullptr || !experiment->table.target) co_return;
  if (studies.importance) co_yield measureImportance(experiment, roles, run, *studies.importance, report);
  if (studies.dependence) co_yield measureDependence(experiment, run, *studies.dependence, report, curves);
}

Job runInspection(const Experiment* experiment, const Roles* roles, Trial trial, Record* report) {
  const Dataset data(experiment->table, roles->ofRows, experiment->preparationFor(*trial.model, trial.scaling));
  Run run(*trial.model, {&data, trial.settings, experiment->seed});
  co_yield run.finish();
  if (trial.showsModel) {
    const std::vector<double> groups = run.model().assignments().value_or(std::vector<double>());
    report->append({{"snapshot", run.model().snapshot()}, {"assignments", listOf(groups)}});
    const Predictor* predictor = run.model().predictor();
    report->add({"details", listOf(predictor != nullptr ? experiment->queries.rows() : 0, [&](Index query) {
                   return predictor->details(queryAt(*experiment, data, query));
                 })});
  }
  List curves;
  co_yield inspect(experiment, roles, &run, trial.studies, report, &curves);
  if (const Value importance = fieldOf(*report, "importance"); !importance.isNull())
    report->add({"steps", tellImportance(importance)});
  report->append({{"curves", curves}, {"outcome", outcomeNames.at(static_cast<Index>(run.model().outcome()))}});
}

Job runFolds(const Experiment* experiment, const Roles* roles, Trial trial, Record* report) {
  Index& folds = trial.studies.folds;
  const std::vector<Index> dealt = folds > 0 ? rowsToDeal(*experiment, *roles) : std::vector<Index>();
  folds = std::min(folds, dealt.size());
  const Index runCount = std::max<Index>(folds, 1);
  const bool isDetailed = runCount <= mostDetailedFolds;
  Tally tally{.measure = trial.model->target == TargetKind::classes ? Measure::accuracy : Measure::mse};
  Outcome outcome = Outcome::done;
  for (Index fold = 0; fold < runCount; ++fold) {
    const double progress = static_cast<double>(fold) / static_cast<double>(runCount);
    const std::vector<Role> foldRoles = rolesInFold(*experiment, roles->ofRows, dealt, trial, fold);
    const Dataset data(experiment->table, foldRoles, experiment->preparationFor(*trial.model, trial.scaling));
    Run run(*trial.model, {&data, trial.settings, experiment->seed});
    for (Job training = run.finish(); training.next();) co_yield progress;
    outcome = std::max(outcome, run.model().outcome());
    if (experiment->table.target) {
      for (Job scoring =
               scoreFold(&experiment->decision, &run, foldRoles, isDetailed && trial.scoresTrainingRows, &tally);
           scoring.next();)
        co_yield progress;
    }
    if (fold + 1 == runCount) *report = {{"losses", run.model().losses()}, {"trainingRows", data.train().size()}};
    co_yield progress;
  }
  Record metrics;
  for (Index role = 0; role < tally.pooled.size(); ++role) {
    const Marks& marks = tally.pooled.at(role);
    if (!marks.rows.empty())
      setField(metrics, roleNames.at(role), scoreWithGroups(experiment->table, experiment->decision, marks));
  }
  if (folds > 0 && !tally.foldScores.empty()) addCrossValidation(tally, *report);
  report->append({{"metrics", metrics},
                  {"folds", isDetailed ? tally.detailedFolds : List()},
                  {"outcome", outcomeNames.at(static_cast<Index>(outcome))}});
}

}  // namespace

Job runTrial(const Experiment* experiment, const Roles* roles, Trial trial, Record* report) {
  const auto run = trial.studies.importance || trial.studies.dependence || trial.showsModel ? runInspection : runFolds;
  return run(experiment, roles, std::move(trial), report);
}

Job addStudies(const Experiment* experiment, const Roles* roles, const Run* run, Record* result) {
  List curves;
  co_yield inspect(experiment, roles, run, experiment->studies, result, &curves);
  if (experiment->studies.folds == 0) co_return;
  const Trial trial{.model = experiment->model,
                    .settings = experiment->settings,
                    .scaling = experiment->scaling,
                    .studies = {.folds = experiment->studies.folds},
                    .scoresTrainingRows = false};
  Record report;
  co_yield runFolds(experiment, roles, trial, &report);
  result->add({"crossValidation", fieldOf(report, "crossValidation")});
}

}  // namespace plainfit
