#include "eval/result.h"

#include <algorithm>
#include <array>

#include "eval/metrics.h"

namespace plainfit {
namespace {

void append(Record& lists, const std::string& name, Value item) {
  if (fieldOf(lists, name).isNull()) lists.add({name, List()});
  std::ranges::find(lists, name, &Field::name)->value.edit<List>().add(std::move(item));
}

/// The caller turns these pairs into an object: how a number or a flag is written as a key is the format's business.
Value chancesOf(const Dataset& data, Numbers chances) {
  return listOf(chances.size(),
                [&](Index each) { return List{data.written(static_cast<double>(each)), chances[each]}; });
}

void answerQuery(const Run& run, const Query& query, Index number, Record& result, std::vector<Message>& notices) {
  const Dataset& data = run.data();
  const Predictor& predictor = *run.model().predictor();
  const Predictions answer = predictor.predict(Matrix::ofRow(query.features));
  const double value = answer.values[0];
  const Value unlabelled = data.table().target || isMissing(value) ? Value() : predictor.written(value);
  append(result, "predictions", data.table().target ? data.written(value) : unlabelled);
  if (answer.chances.columns() > 0) append(result, "probabilities", chancesOf(data, answer.chances[0]));
  for (const Field& detail : predictor.details(query)) append(result, detail.name, detail.value);
  if (answer.tied[0]) notices.push_back({"notice.tied-query", {{"number", number + 1}}});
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
  for (const Role role : {Role::train, Role::validation, Role::test}) {
    std::vector<Index> rows = rowsWith(role, roles.ofRows);
    std::erase_if(rows, [&](Index row) { return !evaluation.tied[row]; });
    if (rows.empty()) continue;
    notices.push_back(rowsNotice("notice.tied-rows", rows));
    notices.back().args.add({"role", roleNames.at(static_cast<Index>(role))});
  }
}

Job scoreRoles(const Roles* roles, const Run* run, Evaluation* evaluation, Record* metrics) {
  for (Index role = 0; role < roleNames.size(); ++role) {
    const std::vector<Index> rows = rowsWith(static_cast<Role>(role), roles->ofRows);
    if (rows.empty()) continue;
    Answers answers;
    co_yield predictRows(run, rows, &answers);
    if (run->data().table().target) {
      Marks marks;
      marks.add(run->data(), rows, answers.cells);
      setField(*metrics, roleNames.at(role), score(run->data().target(), marks));
    }
    for (Index place = 0; place < rows.size(); ++place) {
      evaluation->predictions[rows[place]] = answers.cells[place];
      evaluation->tied[rows[place]] = answers.tied[place];
    }
  }
}

}  // namespace

Job evaluate(const Experiment* experiment, const Roles* roles, const Run* run, Evaluation* evaluation) {
  const Model& model = run->model();
  Record& result = evaluation->result;
  std::vector<Message> notices = experiment->notices;
  for (const Message& notice : roles->notices) notices.push_back(notice);
  for (const Message& notice : run->data().encoder().notices()) notices.push_back(notice);
  for (const Message& notice : model.notices()) notices.push_back(notice);
  setField(result, "outcome", outcomeNames.at(static_cast<Index>(model.outcome())));
  setField(result, "features", listOf(experiment->table.features, [](const Column& column) { return column.name; }));
  const std::optional<std::vector<double>> groups = model.assignments();
  Record learned = model.learned();
  if (groups)
    setField(learned, "assignments",
             listOf(*groups, [](double group) { return isMissing(group) ? Value() : Value(group); }));
  setField(result, "learned", std::move(learned));
  addProjections(*experiment, *run, result);
  setField(result, "predictions", List(model.outcome() == Outcome::diverged ? experiment->queries.rows() : 0));
  evaluation->predictions.assign(roles->ofRows.size(), missing);
  // A model that only forms groups has those for its answers.
  if (groups && model.predictor() == nullptr) evaluation->predictions = *groups;
  evaluation->tied.assign(roles->ofRows.size(), false);

  Record metrics;
  if (model.predictor() != nullptr) {
    co_yield scoreRoles(roles, run, evaluation, &metrics);
    noteTies(*roles, *evaluation, notices);
    for (Index query = 0; query < experiment->queries.rows(); ++query) {
      answerQuery(*run, queryAt(*experiment, run->data(), query), query, result, notices);
      co_yield 1;
    }
  }
  setField(result, "metrics", metrics);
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

Value messageValue(const Message& message) { return Record{{"code", message.code}, {"args", message.args}}; }

}  // namespace plainfit
