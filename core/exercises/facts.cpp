#include "exercises/facts.h"

#include <algorithm>

#include "document/pointer.h"
#include "document/read_experiment.h"
#include "eval/result.h"
#include "model/registry.h"

namespace plainfit {
namespace {

Record misclassified(const Table& table, const Roles& roles, const Evaluation& evaluation) {
  const auto wrongAmong = [&](std::vector<Index> rows) {
    std::erase_if(rows, [&](Index row) {
      return roles.ofRows[row] == Role::leftOut || evaluation.predictions[row] == table.target->cells[row];
    });
    return listOf(rows);
  };
  Record wrong{{"all", wrongAmong(indexesBelow(table.rowCount))}};
  for (Index role = 0; role < roleNames.size(); ++role)
    wrong.add({roleNames.at(role), wrongAmong(rowsWith(static_cast<Role>(role), roles.ofRows))});
  return wrong;
}

}  // namespace

const Value& Facts::at(std::string_view pointer) const {
  if (const Value* found = valueAt(all, pointer)) return *found;
  throw Problem("problem.pointer", {{"path", labelRef(std::string(pointer))}});
}

bool Facts::restsOnTie(std::string_view pointer) const {
  if (std::ranges::any_of(tiedDetails, [&](const std::string& name) { return pointer.starts_with("/" + name); }))
    return true;
  if (pointer.starts_with("/predictions") || pointer.starts_with("/probabilities")) return hasTiedQuery;
  return hasTiedRows && (pointer.starts_with("/metrics") || pointer.starts_with("/misclassified"));
}

Job workOut(Value document, Value hypothesis, Facts* facts) {
  const Experiment experiment = readExperiment(Node(document, "experiment"), {});
  const Roles roles = rolesOf(experiment);
  const Dataset data(experiment.table, roles.ofRows, experiment.preparation());
  Run run(*experiment.model, {&data, experiment.settings, experiment.seed});
  co_yield run.finish();
  Evaluation evaluation;
  RoleAnswers answers;
  co_yield evaluate(&experiment, &roles, &run, &answers, &evaluation);

  evaluation.unpackLists();
  Record& all = evaluation.result;
  co_yield addStudies(&experiment, &roles, &run, &all);
  // A goal asks for the outcome to tell learning from diverging, and for a score to tell how far it got.
  if (run.model().outcome() == Outcome::unfinished) setField(all, "outcome", "done");
  setField(all, "params", experiment.settings.all());
  if (experiment.model->target == TargetKind::classes) {
    setField(all, "misclassified", misclassified(experiment.table, roles, evaluation));
    setField(all, "labels", experiment.table.target->labels);
  }
  if (!hypothesis.isNull()) {
    const std::optional<std::vector<Index>> covered = run.model().rowsCoveredBy(hypothesis);
    if (!covered) throw Problem("problem.bad-hypothesis");
    setField(all, "covered", listOf(*covered));
  }

  facts->hasTiedRows = std::ranges::any_of(evaluation.tied, &Flag::isSet);
  const Predictor* predictor = run.model().predictor();
  for (Index number = 0; predictor != nullptr && number < experiment.queries.rows(); ++number) {
    const Query query = queryAt(experiment, data, number);
    facts->hasTiedQuery |= predictor->predict(Matrix::ofRow(query.features)).tied[0].isSet;
    for (std::string& name : predictor->tiedDetails(query)) facts->tiedDetails.push_back(std::move(name));
  }
  facts->family = &familyOf(*experiment.model);
  facts->all = std::move(all);
}

}  // namespace plainfit
