// What every model promises. A new model needs only a small experiment in fixtures/samples.json to be held to it.
#include <algorithm>
#include <catch2/generators/catch_generators_range.hpp>
#include <cmath>
#include <limits>

#include "client.h"
#include "model/registry.h"

namespace plainfit::testing {
namespace {

Json sampleOf(const ModelDescription& model) { return fixture("samples.json")[model.name]; }

Json positionAt(Index step) { return Json(R"({"at": {"level": "detail", "memory": 1}})").with("at/step", Value(step)); }

/// The core writes a number that is not finite as null, so such a score shows as a gap.
void checkResultOrCodedProblem(const Json& experiment) {
  CAPTURE(experiment);
  const Json result = resultOf(experiment);
  if (!result["problem"].value.isNull()) {
    CHECK(result["problem/code"].text().starts_with("problem."));
    CHECK(result["problem/code"].text() != "problem.bad-request");
    return;
  }
  const Json train = result["metrics/train"];
  if (result["outcome"].text() == "done" && !train.value.isNull()) {
    CHECK((train["mae"].value.as<double>() != nullptr || train["accuracy"].value.as<double>() != nullptr));
  }
  CHECK_FALSE(stepsOf(experiment).empty());
}

template <typename Change>
Json withEachRow(const Json& experiment, Change change) {
  return experiment.with("table/rows", Value(listOf(experiment["table/rows"].items(), change)));
}

List illegalValuesOf(const Parameter& parameter) {
  using Kind = Parameter::Kind;
  const double below = parameter.legal.min - std::max(1.0, std::abs(parameter.legal.min));
  const double above = (2 * parameter.legal.max) + 1;
  if (parameter.kind == Kind::whole) return {below, above, parameter.legal.min + 0.5, "1"};
  if (parameter.kind == Kind::number) return {below, above, "1"};
  if (parameter.kind == Kind::wholes || parameter.kind == Kind::numbers) return {List{below}, List{above}, 1};
  if (parameter.kind == Kind::structure) return {"no such thing", List{List{true}}};
  return {"no such thing", List{"no such thing"}};
}

}  // namespace

TEST_CASE("every model keeps the contract") {
  const ModelDescription model = GENERATE(Catch::Generators::from_range(allModels()));
  CAPTURE(model.name);
  const Json sample = sampleOf(model);
  REQUIRE(sample["model/name"].text() == model.name);
  const Json result = resultOf(sample);
  REQUIRE(result["problem"] == "null");

  SECTION("single steps equal one long run") {
    const std::vector<Json> steps = stepsOf(sample);
    Client client;
    client.load(sample);
    for (Index step = 1; step <= steps.size(); step += step < 60 ? 1 : 37) {
      REQUIRE(client.ask("scene", positionAt(step))["story/steps/0"] == steps[step - 1]);
    }
    CHECK(client.ask("scene", positionAt(steps.size() + 1))["result"] == result);
  }

  SECTION("stepping back shows what stepping forward showed") {
    Client client;
    client.load(sample);
    const Json early = client.ask("scene", positionAt(2));
    client.ask("scene", positionAt(40));
    CHECK(client.ask("scene", positionAt(2)) == early);
  }

  SECTION("it tells only the steps that it declares") {
    std::vector<Json> steps = stepsOf(sample);
    if (!result["predictions"].items().empty()) {
      for (const Json& step : stepsOf(sample, true)) steps.push_back(step);
    }
    for (const Json& step : steps) CHECK(std::ranges::count(model.steps, step["code"].text()) == 1);
  }

  SECTION("the seed matters only to a model that says so") {
    const bool isSame = stepsOf(sample.with("seed", "7")) == stepsOf(sample);
    CHECK(isSame != model.seeded);
  }

  SECTION("the parameters that it reports replay it") {
    CHECK(resultOf(sample.with("model/params", Client().load(sample)["params"])) == result);
  }

  SECTION("odd tables give a result or a coded problem") {
    if (model.input == InputKind::none) return;
    const Json first = sample["table/rows/0"];
    const std::string last = std::to_string(first.items().size() - 1);
    // Left to choose, a deep network would take hundreds of epochs over these few rows.
    const bool isDeep = std::string_view(familyOf(model).name) == "deep";
    const Json plain = sample.with("model/params", isDeep ? R"({"epochs": 2})" : "{}");
    for (const Json& base : {sample, plain}) {
      checkResultOrCodedProblem(base.with("table/rows", "[]"));
      checkResultOrCodedProblem(base.with("table/rows", Value(List{first.value})));
      checkResultOrCodedProblem(withEachRow(base, [&](const Json& row) { return row.with(last, first[last]).value; }));
      checkResultOrCodedProblem(withEachRow(base, [&](const Json& row) { return first.with(last, row[last]).value; }));
      for (const Json& cell : {Json("null"), Json("1e308"), Json("1e50"), Json("1e-320"), Json("\"NaN\"")}) {
        checkResultOrCodedProblem(base.with("table/rows/0/0", cell));
        checkResultOrCodedProblem(base.with("table/rows/0/" + last, cell));
      }
    }
  }

  SECTION("parameters out of range, and unknown ones, are refused") {
    CHECK(problemOf(sample.with("model/params/unheardOf", "1")) == "problem.unknown-parameter");
    for (const Parameter& parameter : model.parameters) {
      for (const Value& value : illegalValuesOf(parameter)) {
        CAPTURE(parameter.name, toJson(value));
        CHECK(problemOf(sample.with(std::string("model/params/") + parameter.name, value)).starts_with("problem."));
      }
    }
  }

  SECTION("a run that is abandoned at any point leaks nothing") {
    // LeakSanitizer fails the whole program at its exit if one of these loops kept anything.
    for (const Index step : {0, 1, 2, 5, 20}) {
      Client client;
      client.load(sample);
      CHECK(client.ask("scene", positionAt(step))["story/heard/detail"].number() <= static_cast<double>(step));
    }
  }
}

TEST_CASE("infinity among packed cells is refused by its place") {
  Engine engine;
  engine.start(1, R"({"ask": "load", "experiment": {"version": 1, "target": "y", "model": {"name": "linear-regression"},
                      "table": {"columns": ["x", "y"], "packed": [null, null]}}})",
               std::vector<double>{1, std::numeric_limits<double>::infinity(), 2, 4});
  const Json problem = Json(parseJson(engine.work(1, 1e9)))["problem"];
  CHECK(problem["code"].text() == "problem.number-too-large");
  CHECK(problem["args/row/row"].number() == 1);
}

TEST_CASE("work comes in slices, and can be dropped between them") {
  Engine engine;
  const Json endless = sampleOf(modelNamed("perceptron")).with("model/params/epochs", "100000");
  engine.start(1, toJson(Record{{"ask", "load"}, {"experiment", endless.value}}));
  engine.work(1, 1e9);
  engine.start(1, R"({"ask": "train"})");
  CHECK(engine.work(1, 0).starts_with(R"({"progress")"));
  engine.close(1);
  engine.start(1, R"({"ask": "train"})");
  CHECK(Json(parseJson(engine.work(1, 0)))["problem/code"].text() == "problem.bad-request");
}

}  // namespace plainfit::testing
