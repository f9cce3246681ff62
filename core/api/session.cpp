#include "api/session.h"

#include "api/read_request.h"
#include "data/label_key.h"
#include "document/json.h"
#include "document/names.h"
#include "document/read_experiment.h"
#include "document/read_judging.h"
#include "document/read_table.h"
#include "eval/batches.h"
#include "eval/prediction_map.h"
#include "eval/score_narration.h"
#include "eval/threshold_sweep.h"

namespace plainfit {
namespace {

constexpr Index largestCount = 1'000'000'000;

Record storyValue(const Story& story, double progress = missing) {
  Record heard;
  for (Index level = 0; level < levelNames.size(); ++level) {
    heard.add({levelNames.at(level), story.heard(static_cast<Level>(level))});
  }
  List steps;
  for (const Story::Told& told : story.recent()) {
    steps.add(
        Record{{"code", told.message.code}, {"level", nameOf(levelNames, told.level)}, {"args", told.message.args}});
  }
  return {{"heard", heard}, {"ended", story.hasEnded()}, {"steps", steps}, {"progress", progress}};
}

Value columnValue(const Column& column) {
  return Record{{"name", column.name},
                {"type", nameOf(columnTypeNames, column.type)},
                {"labels", column.isOpenEnded() ? List() : column.labels}};
}

}  // namespace

Session::Session(Experiment experiment, bool isTold)
    : experiment_(std::move(experiment)),
      roles_(rolesOf(experiment_)),
      data_(experiment_.table, roles_.ofRows, experiment_.preparation()),
      main_(*experiment_.model, task(), Level::epoch, isTold ? usualMemory : 0),
      replay_(*experiment_.model, task()) {
  for (const Column& column : experiment_.table.features) labelCounts_.push_back(column.labels.size());
  if (isTold) main_.afterEachEpoch([this](const Heard& heard) { replay_.keepCheckpoint(main_.model(), heard); });
}

Record Session::params() const {
  Record params = experiment_.settings.all();
  for (const Field& chosen : main_.model().chosenSettings()) setField(params, chosen.name.c_str(), chosen.value);
  return params;
}

Reply Session::overview() const {
  const Table& table = experiment_.table;
  const List inputs = listOf(data_.encoder().inputs(), [](const Input& input) {
    return Record{{"name", input.ref()},
                  {"feature", input.feature},
                  {"place", input.place},
                  {"offset", input.offset},
                  {"spread", input.spread}};
  });
  Reply reply{.fields = {{"params", params()},
                         {"ranges", main_.model().usualRanges()},
                         {"features", listOf(table.features, columnValue)},
                         {"target", table.target ? columnValue(*table.target) : Value()},
                         {"typical", listOf(data_.typicalFeatures())},
                         {"typicalTarget", data_.typicalTarget()},
                         {"inputs", inputs},
                         {"predicts", main_.model().predictor() != nullptr}}};
  reply.bulk.resize(table.rowCount);
  std::ranges::transform(roles_.ofRows, reply.bulk.begin(), [](Role role) { return static_cast<double>(role); });
  return reply;
}

Reply Session::decide(const Node& request) {
  const Decision decision = readDecision(request, experiment_);
  experiment_.studies = readStudies(request, experiment_);
  if (decision.positive != experiment_.decision.positive && !isMissing(decision.positive)) finalAnswers_ = {};
  experiment_.decision = decision;
  experiment_.settings = Settings(experiment_.model->parameters, request["params"].record());
  experiment_.queries = {};
  Table& table = experiment_.table;
  for (Index feature = 0; feature < labelCounts_.size(); ++feature)
    table.features[feature].keepFirstLabels(labelCounts_[feature]);
  if (!labelCounts_.empty()) experiment_.queries = readQueries(request["queries"], table, experiment_.missingCells);
  return {.fields = {{"params", params()}}};
}

RoleAnswers& Session::answers() {
  if (shown_ == &main_ && main_.story().hasEnded()) return finalAnswers_;
  return passingAnswers_ = {};
}

Job Session::mark(Node request, Marks* marks) {
  co_yield goTo(request);
  if (!experiment_.model->hasTask() || shown_->model().predictor() == nullptr) co_return;
  const auto role = request["role"].choice<Role>(roleNames);
  const Answers* found = nullptr;
  co_yield answers().find(shown_, &roles_, role, experiment_.decision.positive, &found);
  *marks = Marks(data_, experiment_.decision, rowsWith(role, roles_.ofRows), *found);
}

Job Session::train(Node /*request*/, Reply* reply) {
  co_yield main_.finish();
  reply->fields = storyValue(main_.story(), main_.model().progress());
}

Job Session::goTo(Node request) {
  shown_ = &main_;
  if (!request["at"].isGiven()) co_return;
  Position position = readPosition(request["at"]);
  // The story may have become shorter since the learner went to this step.
  if (main_.story().hasEnded() && position.step != Position::end)
    position.step = std::min(position.step, main_.story().heard(position.level));
  co_yield replay_.goTo(position, readMemory(request["at"]));
  shown_ = &replay_.run();
}

Job Session::scene(Node request, Reply* reply) {
  co_yield goTo(request);
  Evaluation evaluation;
  co_yield evaluate(&experiment_, &roles_, shown_, request["withoutScores"].isGiven() ? nullptr : &answers(),
                    &evaluation);
  if (!request["at"].isGiven() && !request["withoutStudies"].isGiven())
    co_yield addStudies(&experiment_, &roles_, shown_, &evaluation.result);
  if (!request["packed"].isGiven()) evaluation.unpackLists();
  setField(reply->fields, "result", std::move(evaluation.result));
  setField(reply->fields, "snapshot", request["withoutSnapshot"].isGiven() ? Record() : shown_->model().snapshot());
  setField(reply->fields, "story", storyValue(shown_->story(), shown_->model().progress()));
  reply->bulk = std::move(evaluation.predictions);
  reply->bulk.insert(reply->bulk.end(), evaluation.tied.begin(), evaluation.tied.end());
  List headings;
  for (const PackedList& list : evaluation.lists) {
    headings.add(list.heading(reply->bulk.size()));
    reply->bulk.insert(reply->bulk.end(), list.cells.cells().begin(), list.cells.cells().end());
  }
  if (!headings.empty()) setField(reply->fields, "lists", std::move(headings));
}

Job Session::explain(Node request, Reply* reply) {
  co_yield goTo(request);
  const bool isRow = request["row"].isGiven();
  const Index count = isRow ? experiment_.table.rowCount : experiment_.queries.rows();
  const Index which = request[isRow ? "row" : "query"].whole(0, Position::end - 1);
  if (which >= count) throw Problem("problem.bad-request");
  const Query query = isRow ? queryOfRow(data_, which) : queryAt(experiment_, data_, which);
  const Position position = readPosition(request["upTo"]);

  const Predictor* predictor = shown_->model().predictor();
  const auto steps = [&] {
    return predictor != nullptr ? explainDecision(&data_, predictor, experiment_.decision, query) : Steps();
  };
  // Counting first spares the wording of all but the last few steps.
  Story whole(steps(), position.level, 0);
  co_yield whole.playTo(Position::end);
  Story story(steps(), position.level, readMemory(request["upTo"]));
  for (Job telling = story.playTo(std::min(position.step, whole.heard(position.level))); telling.next();) {
    co_yield telling.item();
  }
  setField(reply->fields, "story", storyValue(story));
  setField(reply->fields, "totals", fieldOf(storyValue(whole), "heard"));
  Record details = predictor != nullptr ? predictor->details(query) : Record();
  for (Field& inside : predictor != nullptr ? predictor->insides(query) : Record()) details.add(std::move(inside));
  setField(reply->fields, "details", std::move(details));
}

Job Session::score(Node request, Reply* reply) {
  Marks marks;
  co_yield mark(request, &marks);
  if (const std::optional<Column>& groups = experiment_.table.groups; groups && request["group"].isGiven()) {
    const auto isNamed = [&](const Value& label) { return keyOf(label) == request["group"].text(); };
    marks = marks.within(*groups,
                         static_cast<Index>(std::ranges::find_if(groups->labels, isNamed) - groups->labels.begin()));
  }
  const auto measure = request["measure"].choice<Measure>(measureNames);
  const Index label = request["label"].isGiven() ? request["label"].whole(0, largestCount) : 0;
  setField(reply->fields, "steps",
           marks.rows.empty()
               ? List()
               : listOf(tellScore(data_.target(), experiment_.decision, marks, measure, label), messageValue));
}

Job Session::figure(Node request, Reply* reply) {
  co_yield goTo(request);
  setField(reply->fields, "steps",
           listOf(shown_->model().tellFigure(keysOfPointer(request["pointer"].text())), messageValue));
}

Job Session::curves(Node request, Reply* reply) {
  Marks marks;
  co_yield mark(request, &marks);
  if (!marks.chancesOfYes.empty()) reply->fields = thresholdCurves(marks, experiment_.decision);
}

Job Session::map(Node request, Reply* reply) {
  co_yield goTo(request);
  if (shown_->model().predictor() == nullptr) co_return;
  const Table& table = experiment_.table;
  const std::vector<MapAxis> axes = readAxes(request["axes"], table.features.size());
  const Grid grid(table, axes, readCells(request["held"], data_));
  if (request["inner"].isGiven()) {
    reply->bulk = shown_->model().predictor()->innerValues(grid.whole().cells());
    co_return;
  }
  co_yield predictGrid(shown_, experiment_.decision, grid, &reply->bulk);
}

Job Session::chances(Node request, Reply* reply) {
  constexpr Index mostClasses = 20;
  co_yield goTo(request);
  const Predictor* predictor = shown_->model().predictor();
  if (predictor != nullptr && (data_.classCount() == 0 || data_.classCount() > mostClasses)) co_return;
  const Matrix features = data_.examples(indexesBelow(experiment_.table.rowCount)).features;
  if (predictor == nullptr) {
    const Matrix places = shown_->model().projections(features);
    reply->bulk.assign(places.cells().begin(), places.cells().end());
    co_return;
  }
  const Index width = data_.target().labels.size();
  for (Batches batches(features.rows()); batches.next();) {
    const Index first = batches.first();
    const Matrix chances = predictor->predict(features.slice(first, batches.size())).chances;
    if (chances.columns() == 0) co_return;
    reply->bulk.resize((first + chances.rows()) * width);
    for (Index row = 0; row < chances.rows(); ++row) {
      for (Index each = 0; each < chances.columns(); ++each) {
        const auto label = static_cast<Index>(data_.targetCell(static_cast<double>(each)));
        reply->bulk[((first + row) * width) + label] = chances[row][each];
      }
    }
    co_yield batches.share();
  }
}

Job Session::predict(Numbers cells, Reply* reply) {
  Examples queries{.features = cells.empty() ? experiment_.queries : unpackQueries(cells, experiment_.table.features)};
  data_.fillMissing(queries.features.cells());
  const Predictor* predictor = main_.model().predictor();
  Answers found;
  co_yield predictAll(&main_, experiment_.decision.positive, &queries, &found);
  setField(reply->fields, "predictions", listOf(found.decided(experiment_.decision), [&](double cell) {
             if (isMissing(cell)) return Value();
             return experiment_.table.target ? data_.target().written(cell) : predictor->written(cell);
           }));
}

Job Session::trial(const Node& request, Reply* reply) const {
  Trial trial = readModel(request);
  if (trial.model->target != experiment_.model->target) throw Problem("problem.bad-request");
  requireReadable(experiment_.table, *trial.model);
  if (request["rows"].isGiven()) trial.mostRows = request["rows"].whole(1, largestCount);
  trial.studies = readStudies(request, experiment_);
  trial.showsModel = request["showsModel"].isGiven();
  trial.scoresTrainingRows = !request["heldOutOnly"].isGiven();
  return runTrial(&experiment_, &roles_, std::move(trial), &reply->fields);
}

}  // namespace plainfit
