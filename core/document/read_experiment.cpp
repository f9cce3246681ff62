#include "document/read_experiment.h"

#include "document/names.h"
#include "document/read_judging.h"
#include "document/read_table.h"
#include "model/registry.h"

namespace plainfit {
namespace {

constexpr Index largestWhole = 0x7fffffff;

RowChoice readRowChoice(const Node& choice) {
  if (choice.value().as<double>() != nullptr) return choice.number(0, 1);
  std::vector<Index> rows;
  for (const Node& row : choice.items()) rows.push_back(row.whole(0, largestWhole));
  return rows;
}

SplitPlan readSplit(const Node& split, std::uint64_t seed) {
  split.allowOnly(splitKeys);
  return {.validation = readRowChoice(split["validation"]),
          .test = readRowChoice(split["test"]),
          .seed = readSeed(split["seed"], seed),
          .drawn = split["drawn"].isGiven() ? split["drawn"].text() : ""};
}

double readQueryCell(Column& column, const Value& value, Index query, MissingCells missingCells) {
  const std::optional<double> cell =
      column.isOpenEnded() && !value.isNull() ? column.addLabel(value) : column.cellFor(value);
  if (!cell && column.type == ColumnType::image)
    throw Problem("problem.query-not-an-image",
                  {{"number", query + 1}, {"width", column.images.width}, {"height", column.images.height}});
  const auto place = [&] {
    return Record{{"number", query + 1}, {"column", columnRef(column.name)}, {"value", labelRef(value)}};
  };
  if (!cell)
    throw Problem(column.type == ColumnType::number ? "problem.query-not-a-number" : "problem.query-unknown-label",
                  place());
  if (isMissing(*cell) && missingCells != MissingCells::fill && !column.isOpenEnded()) {
    throw Problem("problem.query-missing-value", place());
  }
  return *cell;
}

}  // namespace

Matrix readQueries(const Node& source, Table& table, MissingCells missingCells) {
  const std::vector<Node> queries = source.items();
  const Index width = table.features.size();
  for (Index query = 0; query < queries.size(); ++query) {
    if (const Index found = queries[query].list().size(); found != width) {
      throw Problem("problem.query-length", {{"number", query + 1}, {"found", found}, {"expected", width}});
    }
  }
  Matrix cells(queries.size(), width);
  for (Index query = 0; query < queries.size(); ++query) {
    for (Index feature = 0; feature < width; ++feature) {
      cells[query][feature] =
          readQueryCell(table.features[feature], queries[query].list()[feature], query, missingCells);
    }
  }
  return cells;
}

std::uint64_t readSeed(const Node& seed, std::uint64_t fallback) {
  return seed.isGiven() ? seed.whole(0, 0xffffffffU) : fallback;
}

Trial readModel(const Node& document) {
  document["model"].allowOnly({"name", "params"});
  const ModelDescription& model =
      document["model"].isGiven() ? modelNamed(document["model"]["name"].text()) : modelForNone();
  Trial trial{.model = &model,
              .settings = Settings(model.parameters, document["model"]["params"].record()),
              .scaling = model.scaling};
  if (document["scaling"].isGiven()) {
    const auto scaling = document["scaling"].choice<Scaling>(scalingNames);
    if (model.scaling) trial.scaling = scaling;
  }
  return trial;
}

Experiment readExperiment(const Node& document, const SharedNumbers& bulk) {
  if (const Index version = document["version"].whole(1, largestWhole); version > 1) {
    throw Problem("problem.newer-version", {{"version", version}});
  }
  document.allowOnly(experimentKeys);
  Experiment experiment;
  Trial chosen = readModel(document);
  experiment.model = chosen.model;
  experiment.settings = std::move(chosen.settings);
  experiment.scaling = chosen.scaling;
  experiment.seed = readSeed(document["seed"], experiment.seed);
  experiment.split = readSplit(document["split"], experiment.seed);
  if (document["missing"].isGiven())
    experiment.missingCells = document["missing"].choice<MissingCells>(missingCellNames);
  if (experiment.model->input == InputKind::none) return experiment;
  if (document["classWeights"].isGiven())
    experiment.weighting = document["classWeights"].choice<ClassWeighting>(classWeightingNames);
  experiment.table = readTable(document, bulk, experiment.model->input == InputKind::text);
  experiment.notices = idleSettings(document, *experiment.model);
  requireReadable(experiment.table, *experiment.model);
  fitTargetToModel(experiment);
  experiment.decision = readDecision(document, experiment);
  experiment.studies = readStudies(document, experiment);
  if (experiment.table.rowCount == 0) throw Problem("problem.no-training-rows");
  experiment.queries = readQueries(document["queries"], experiment.table, experiment.missingCells);
  return experiment;
}

}  // namespace plainfit
