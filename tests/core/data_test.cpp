#include <algorithm>

#include "client.h"
#include "data/split.h"
#include "data/spreads.h"

namespace plainfit::testing {
namespace {

Json unevenClasses() {
  const List rows = listOf(indexesBelow(100), [](Index row) { return List{row, row < 80 ? "common" : "rare"}; });
  return experimentOn(Value(rows), "knn-classifier");
}

std::vector<double> rolesIn(const Json& experiment) {
  Client client;
  client.load(experiment);
  return client.bulk();
}

}  // namespace

TEST_CASE("the spread of many sorted rows far from zero is that of the formula for 1 to n") {
  for (const Index count : {1, 128, 129, 1000, 1001}) {
    Matrix rows(count, 3);
    for (Index row = 0; row < count; ++row) std::ranges::fill(rows[row], 1e9 + static_cast<double>(row));
    const auto n = static_cast<double>(count);
    for (const Spread& spread : spreadsOf(rows)) {
      CHECK(spread.min == 1e9);
      CHECK(spread.max == 1e9 + n - 1);
      CHECK(spread.mean == 1e9 + ((n - 1) / 2));
      CHECK_THAT(spread.deviation, near(std::sqrt(((n * n) - 1) / 12)));
    }
  }
}

TEST_CASE("scaling is fitted on the training rows alone") {
  const Json experiment =
      experimentOn("[[2, 0], [4, 0], [9, 0], [1000, 0]]", "knn-regressor").with("split/test", "[3]");
  const Json range = Client().load(experiment.with("scaling", "\"range\""))["inputs/0"];
  CHECK(range["offset"].number() == 2);
  CHECK(range["spread"].number() == 7);
  const Json standard = Client().load(experiment.with("scaling", "\"standard\""))["inputs/0"];
  CHECK_THAT(standard["offset"].number(), near(5));
  CHECK_THAT(standard["spread"].number(), near(std::sqrt(26.0 / 3)));
}

TEST_CASE("a split by fraction keeps each class's share, and follows its seed") {
  const Json experiment = unevenClasses().with("split", R"({"test": 0.25, "validation": 0.1, "seed": 5})");
  const std::vector<double> roles = rolesIn(experiment);
  const auto test = static_cast<double>(Role::test);
  CHECK(std::count(roles.begin(), roles.begin() + 80, test) == 20);
  CHECK(std::count(roles.begin() + 80, roles.end(), test) == 5);
  CHECK(std::count(roles.begin() + 80, roles.end(), static_cast<double>(Role::validation)) == 2);
  CHECK(rolesIn(experiment) == roles);
  CHECK(rolesIn(experiment.with("split/seed", "6")) != roles);
}

TEST_CASE("rows with a missing cell are left out and counted, or filled from the training rows") {
  const Json experiment = experimentOn("[[1, 10], [3, 30], [null, 20], [100, 0]]", "knn-regressor", R"({"k": 1})")
                              .with("split/test", "[3]")
                              .with("queries", "[[2.1]]");
  const Json leftOut = resultOf(experiment);
  CHECK(leftOut["predictions"] == "[30]");
  CHECK(leftOut["notices/0"] == R"({"code": "notice.rows-left-out",
                                    "args": {"count": 1, "rows": [{"row": 2}], "columns": [{"column": "x0"}]}})");
  CHECK(resultOf(experiment.with("missing", "\"fill\""))["predictions"] == "[20]");
}

TEST_CASE("an ordinal label counts as its rank, and a nominal one is equally far from all others") {
  const Json experiment =
      experimentOn(R"([["low", 1], ["mid", 2], ["high", 3]])", "knn-regressor")
          .with("table/columns/0", R"({"name": "x0", "type": "ordinal", "values": ["low", "mid", "high"]})")
          .with("queries", R"([["low"]])");
  CHECK(resultOf(experiment)["distances/0"] == "[0, 0.5, 1]");
  const Json distances = resultOf(experiment.with("table/columns/0/type", "\"nominal\""))["distances/0"];
  CHECK(distances["1"] == distances["2"]);
}

TEST_CASE("scores match a hand calculation, beside their baselines") {
  const Json numbers = resultOf(experimentOn("[[0, 0], [10, 10], [1, 2], [9, 6]]", "knn-regressor", R"({"k": 1})")
                                    .with("split/test", "[2, 3]"))["metrics/test"];
  CHECK(numbers == R"({"mae": 3, "mse": 10, "r2": -1.5, "count": 2, "baseline": {"mae": 2, "mse": 5, "r2": -0.25}})");

  const Json rows = R"([[0, "a"], [1, "a"], [10, "b"], [2, "a"], [3, "b"], [8, "b"], [9, "b"]])";
  const Json classes =
      resultOf(experimentOn(rows, "knn-classifier", R"({"k": 1})").with("split/test", "[3, 4, 5, 6]"))["metrics/test"];
  CHECK(classes["confusion"] == "[[1, 0], [1, 2]]");
  CHECK(classes["precision"] == "[0.5, 1]");
  CHECK_THAT(classes["recall/1"].number(), near(2.0 / 3));
  CHECK(classes["baseline/accuracy"].number() == 0.25);
}

TEST_CASE("a faulty document is refused by cause") {
  const Json sound = experimentOn("[[1, 2], [2, 4], [4, 8]]", "knn-regressor");
  CHECK(problemOf(sound.with("colour", "1")) == "problem.unknown-key");
  CHECK(problemOf(sound.with("version", "2")) == "problem.newer-version");
  CHECK(problemOf(sound.with("model/name", "\"knn\"")) == "problem.unknown-model");
  CHECK(problemOf(sound.with("model/params/k", "4")) == "problem.k-above-rows");
  CHECK(problemOf(sound.with("target", "\"z\"")) == "problem.unknown-column");
  CHECK(problemOf(sound.with("table/rows/1/0", "\"two\"")) == "problem.text-in-number-column");
  CHECK(problemOf(sound.with("table/rows/1", "[2]")) == "problem.wrong-cell-count");
  CHECK(problemOf(sound.with("split/test", "[3]")) == "problem.split-no-such-row");
  CHECK(problemOf(sound.with("queries", "[[1, 2]]")) == "problem.query-length");
}

}  // namespace plainfit::testing
