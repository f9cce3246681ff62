#include "eval/result.h"

#include <algorithm>
#include <array>
#include <utility>

#include "data/label_key.h"
#include "eval/metrics.h"

namespace plainfit {
namespace {

void append(Record& lists, const std::string& name, Value item) {
  if (fieldOf(lists, name).isNull()) lists.add({name, List()});
  std::ranges::find(lists, name, &Field::name)->value.edit<List>().add(std::move(item));
}

Record chancesOf(const Dataset& data, Numbers chances) {
  Record byClass;
  for (Index each = 0; each < chances.size(); ++each)
    byClass.add({keyOf(data.written(static_cast<double>(each))), chances[each]});
  return byClass;
}

void answerQuery(const Run& run, const Decision& decision, const Query& query, Index number, Record& result,
                 std::vector<Message>& notices) {
  const Dataset& data = run.data();
  const Predictor& predictor = *run.model().predictor();
  const Predictions answer = predictor.predict(Matrix::ofRow(query.features));
  const double value = answerIn(data, decision, answer, 0).cell;
  const Value unlabelled = data.table().target || isMissing(value) ? Value() : predictor.written(value);
  append(result, "predictions", data.table().target ? data.target().written(value) : unlabelled);
  if (answer.chances.columns() > 0) append(result, "probabilities", chancesOf(data, answer.chances[0]));
  for (const Field& detail : predictor.details(query)) append(result, detail.name, detail.value);
  if (answer.tied[0] && !decision.threshold) notices.push_back({"notice.tied-query", {{"number", number + 1}}});
}

void addProjections(const Experiment& experiment, const Run& run, Record& result) {
  Matrix queries = experiment.queries;
  if (queries.rows() == 0) return;
  run.data().fillMissing(queries.cells());
  const Matrix projected = run.model().projections(queries);
  if (projected.columns() > 0)
    setField(result, "projections", listOf(projected.rows(), [&](Index query) { return listOf(projected[query]); }));
}

void noteTies(const Roles& roles, const Evaluation& evaluation, std::vector<Message>& notices) {
  if (std::ranges::none_of(evaluation.tied, &Flag::isSet)) return;
  for (const Role role : {Role::train, Role::validation, Role::test}) {
    std::vector<Index> rows = rowsWith(role, roles.ofRows);
    std::erase_if(rows, [&](Index row) { return !evaluation.tied[row]; });
    if (rows.empty()) continue;
    notices.push_back(rowsNotice("notice.tied-rows", rows));
    notices.back().args.add({"role", roleNames.at(static_cast<Index>(role))});
  }
}

Job scoreRoles(const Experiment* experiment, const Roles* roles, const Run* run, RoleAnswers* known,
               Evaluation* evaluation, Record* metrics) {
  const Decision& decision = experiment->decision;
  double before = 0;
  for (Index role = 0; role < roleNames.size(); ++role) {
    const std::vector<Index> rows = rowsWith(static_cast<Role>(role), roles->ofRows);
    if (rows.empty()) continue;
    const Answers* answers = nullptr;
    for (Job finding = known->find(run, roles, static_cast<Role>(role), decision.positive, &answers); finding.next();)
      co_yield (before + (finding.item() * static_cast<double>(rows.size()))) /
          static_cast<double>(roles->ofRows.size());
    before += static_cast<double>(rows.size());
    if (experiment->table.target)
      setField(*metrics, roleNames.at(role),
               scoreWithGroups(experiment->table, decision, Marks(run->data(), decision, rows, *answers)));
    const std::vector<double> cells = answers->decided(decision);
    for (Index place = 0; place < rows.size(); ++place) {
      evaluation->predictions[rows[place]] = cells[place];
      // Those are ties for the likeliest class, which a threshold does not ask for.
      evaluation->tied[rows[place]] = answers->tied[place] && !decision.threshold;
    }
  }
}

}  // namespace

void Evaluation::unpackLists() {
  auto& learned = std::ranges::find(result, "learned", &Field::name)->value.edit<Record>();
  for (const PackedList& list : std::exchange(lists, {})) setField(learned, list.name, list.unpacked());
}

Job RoleAnswers::find(const Run* run, const Roles* roles, Role role, double positive, const Answers** answers) {
  Answers& known = known_.at(static_cast<Index>(role));
  *answers = &known;
  if (known.doneCount > 0 && known.doneCount == known.cells.size()) co_return;
  co_yield role == Role::train ? predictAll(run, positive, &run->data().train(), &known)
                               : predictRows(run, positive, rowsWith(role, roles->ofRows), &known);
}

Job evaluate(const Experiment* experiment, const Roles* roles, const Run* run, RoleAnswers* known,
             Evaluation* evaluation) {
  const Model& model = run->model();
  Record& result = evaluation->result;
  std::vector<Message> notices = experiment->notices;
  for (const Message& notice : roles->notices) notices.push_back(notice);
  for (const Message& notice : run->data().encoder().notices()) notices.push_back(notice);
  for (const Message& notice : model.notices()) notices.push_back(notice);
  setField(result, "outcome", outcomeNames.at(static_cast<Index>(model.outcome())));
  setField(result, "features", listOf(experiment->table.features, [](const Column& column) { return column.name; }));
  const std::optional<std::vector<double>> groups = model.assignments();
  setField(result, "learned", model.learned());
  evaluation->lists = model.longLists();
  if (groups) {
    evaluation->lists.push_back({.name = "assignments", .cells = Matrix::ofRow(*groups)});
    evaluation->lists.back().cells.reshape(groups->size(), 1);
  }
  for (Field& finding : model.findings()) result.add(std::move(finding));
  if (!isMissing(experiment->decision.positive))
    setField(result, "positive", run->data().target().written(experiment->decision.positive));
  addProjections(*experiment, *run, result);
  setField(result, "predictions", List(model.outcome() == Outcome::diverged ? experiment->queries.rows() : 0));
  evaluation->predictions.assign(roles->ofRows.size(), missing);
  // A model that only forms groups has those for its answers.
  if (groups && model.predictor() == nullptr) evaluation->predictions = *groups;
  evaluation->tied.assign(roles->ofRows.size(), false);

  Record metrics;
  if (model.predictor() != nullptr) {
    if (known != nullptr) co_yield scoreRoles(experiment, roles, run, known, evaluation, &metrics);
    noteTies(*roles, *evaluation, notices);
    for (Index query = 0; query < experiment->queries.rows(); ++query) {
      answerQuery(*run, experiment->decision, queryAt(*experiment, run->data(), query), query, result, notices);
      co_yield 1;
    }
  }
  setField(result, "metrics", std::move(metrics));
  setField(result, "notices", listOf(notices, messageValue));
}

Query queryAt(const Experiment& experiment, const Dataset& data, Index query) {
  Query asked{.features = {experiment.queries[query].begin(), experiment.queries[query].end()}};
  data.fillMissing(asked.features);
  return asked;
}

Query queryOfRow(const Dataset& data, Index row) {
  const Examples example = data.examples({row});
  return {.features = {example.features[0].begin(), example.features[0].end()},
          .truth = example.targets.empty() ? missing : example.targets[0]};
}

}  // namespace plainfit
