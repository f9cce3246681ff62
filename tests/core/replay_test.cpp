#include "eval/replay.h"

#include <catch2/generators/catch_generators.hpp>

#include "client.h"
#include "document/read_experiment.h"
#include "eval/result.h"
#include "model/registry.h"

namespace plainfit::testing {
namespace {

/// An experiment, ready to be run.
struct Prepared {
  explicit Prepared(const Json& document)
      : experiment(readExperiment(Node(document.value), {})),
        roles(rolesOf(experiment)),
        data(experiment.table, roles.ofRows, experiment.preparation()) {}
  [[nodiscard]] Task task() const { return {&data, experiment.settings, experiment.seed}; }

  Experiment experiment;
  Roles roles;
  Dataset data;
};

Json stateOf(const Run& run) {
  List told;
  for (const Story::Told& step : run.story().recent()) told.add(messageValue(step.message));
  return Value(List{
      run.model().learned(), listOf(run.model().longLists(), [](const PackedList& list) { return list.unpacked(); }),
      run.model().snapshot(), told, run.story().heard(Level::detail), listOf(run.model().notices(), messageValue)});
}

/// It puts two of three rows in a group each, and doubles the first feature.
class Halves final : public Model {
 public:
  explicit Halves(const Task& /*task*/) {}
  Steps learn() override { co_return; }
  [[nodiscard]] Record learned() const override { return {}; }
  [[nodiscard]] std::optional<std::vector<double>> assignments() const override {
    return std::vector<double>{0, 1, missing};
  }
  [[nodiscard]] Matrix projections(const Matrix& features) const override {
    Matrix doubled(features.rows(), 1);
    for (Index row = 0; row < features.rows(); ++row) doubled[row][0] = 2 * features[row][0];
    return doubled;
  }
};

}  // namespace

TEST_CASE("going back from a checkpoint shows what a run from the beginning shows") {
  const Json rows = "[[0, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 0], [2, 1, 1], [1, 2, 0], [2, 2, 1]]";
  const Prepared given(experimentOn(rows, "mlp-classifier", R"({"epochs": 60, "batchSize": 2, "layers": [128, 100]})"));
  Replay replay(*given.experiment.model, given.task());
  drain(replay.goTo({.level = Level::epoch, .step = 61}, 3));
  for (const Position position : {Position{Level::epoch, 60},
                                  {Level::epoch, 31},
                                  {Level::example, 301},
                                  {Level::example, 143},
                                  {Level::detail, 77}}) {
    CAPTURE(position.step);
    drain(replay.goTo(position, 3));
    Run fresh(*given.experiment.model, given.task(), position.level, 3);
    drain(fresh.playTo(position.step));
    CHECK(stateOf(replay.run()) == stateOf(fresh));
    CHECK(fresh.story().heard(Level::epoch) - replay.firstEpoch() <= 6);
  }
}

TEST_CASE("an ensemble goes on from a checkpoint as it would have gone on without") {
  const Json rows = "[[0, 0, 0], [0, 1, 1], [1, 0, 2], [1, 1, 0], [2, 1, 1], [1, 2, 0], [2, 2, 2]]";
  const Prepared given(experimentOn(rows, GENERATE("forest-classifier", "boosting-classifier", "boosting-regressor")));
  Replay replay(*given.experiment.model, given.task());
  drain(replay.goTo({.level = Level::epoch, .step = 30}, 3));
  drain(replay.goTo({.level = Level::epoch, .step = 20}, 3));
  Run fresh(*given.experiment.model, given.task(), Level::epoch, 3);
  drain(fresh.playTo(20));
  CHECK(stateOf(replay.run()) == stateOf(fresh));
  CHECK(replay.firstEpoch() == 16);
}

TEST_CASE("a model that predicts nothing reports its groups and its projections") {
  const Prepared given(experimentOn("[[1], [2], [3]]", "k-means").with("queries", "[[4], [-1]]"));
  Run run({.create = create<Halves>}, given.task());
  drain(run.finish());
  RoleAnswers answers;
  Evaluation evaluation;
  drain(evaluate(&given.experiment, &given.roles, &run, &answers, &evaluation));
  evaluation.unpackLists();
  const Json result = Value(evaluation.result);
  CHECK(result["learned/assignments"] == "[0, 1, null]");
  CHECK(result["projections"] == "[[8], [-2]]");
  CHECK(evaluation.predictions[1] == 1);
}

}  // namespace plainfit::testing
