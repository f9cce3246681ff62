#include "eval/trial.h"

#include <algorithm>
#include <array>

#include "eval/metrics.h"
#include "eval/result.h"

namespace plainfit {
namespace {

/// More folds than this are neither listed nor scored on their training rows, which would cost n² predictions.
constexpr Index mostDetailedFolds = 30;

std::vector<Role> rolesInFold(const Experiment& experiment, std::vector<Role> roles, std::span<const Index> dealt,
                              const Trial& trial, Index fold) {
  if (trial.folds > 0) {
    std::ranges::fill(roles, Role::leftOut);
    for (Index place = 0; place < dealt.size(); ++place)
      roles[dealt[place]] = place % trial.folds == fold ? Role::validation : Role::train;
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

Job scoreFold(const Run* run, std::span<const Role> roles, bool isDetailed, std::array<Marks, 3>* pooled, List* folds) {
  for (const Role role : {Role::train, Role::validation, Role::test}) {
    if (role == Role::train && !isDetailed) continue;
    const std::vector<Index> rows = rowsWith(role, roles);
    Answers answers;
    co_yield predictRows(run, rows, &answers);
    pooled->at(static_cast<Index>(role)).add(run->data(), rows, answers.cells);
    if (role != Role::validation || !isDetailed || rows.empty()) continue;
    Marks marks;
    marks.add(run->data(), rows, answers.cells);
    folds->add(Record{{"rows", listOf(rows)}, {"scores", score(run->data().target(), marks)}});
  }
}

}  // namespace

Job runTrial(const Experiment* experiment, const Roles* roles, Trial trial, Record* report) {
  const std::vector<Index> dealt = trial.folds > 0 ? rowsToDeal(*experiment, *roles) : std::vector<Index>();
  trial.folds = std::min(trial.folds, dealt.size());
  const Index runCount = std::max<Index>(trial.folds, 1);
  std::array<Marks, 3> pooled;
  List folds;
  Outcome outcome = Outcome::done;
  for (Index fold = 0; fold < runCount; ++fold) {
    const double progress = static_cast<double>(fold) / static_cast<double>(runCount);
    const std::vector<Role> foldRoles = rolesInFold(*experiment, roles->ofRows, dealt, trial, fold);
    const Dataset data(experiment->table, foldRoles, trial.scaling);
    Run run(*trial.model, {&data, trial.settings, experiment->seed});
    for (Job training = run.finish(); training.next();) co_yield progress;
    outcome = std::max(outcome, run.model().outcome());
    if (experiment->table.target) {
      for (Job scoring = scoreFold(&run, foldRoles, runCount <= mostDetailedFolds, &pooled, &folds); scoring.next();)
        co_yield progress;
    }
    if (fold + 1 == runCount) *report = {{"losses", run.model().losses()}, {"trainingRows", data.train().size()}};
    co_yield progress;
  }

  Record metrics;
  for (Index role = 0; role < pooled.size(); ++role) {
    if (!pooled.at(role).truth.empty())
      setField(metrics, roleNames.at(role), score(*experiment->table.target, pooled.at(role)));
  }
  report->append({{"metrics", metrics}, {"folds", folds}, {"outcome", outcomeNames.at(static_cast<Index>(outcome))}});
}

}  // namespace plainfit
