#include <algorithm>
#include <array>
#include <tuple>

#include "base/random.h"
#include "client.h"

namespace plainfit::testing {
namespace {

using Tenths = std::vector<std::vector<int>>;

Tenths randomTenths(Random& random, Index count, Index width, int offset) {
  Tenths points(count, std::vector<int>(width));
  for (auto& point : points) {
    for (int& coordinate : point) coordinate = offset + static_cast<int>(random.below(12));
  }
  return points;
}

List inUnits(const std::vector<int>& point) {
  return listOf(point, [](int tenths) { return tenths / 10.0; });
}

/// In whole tenths the squared distances are exact, so these are the neighbours as they are on paper.
Json neighboursOnPaper(const Tenths& points, const std::vector<int>& query, Index k) {
  std::vector<Index> rows = indexesBelow(points.size());
  std::ranges::stable_sort(rows, {}, [&](Index row) {
    int total = 0;
    for (Index axis = 0; axis < query.size(); ++axis)
      total += (points[row][axis] - query[axis]) * (points[row][axis] - query[axis]);
    return total;
  });
  rows.resize(k);
  return Value(listOf(rows));
}

}  // namespace

TEST_CASE("brute force and the k-d tree find the neighbours that exact arithmetic finds") {
  Random random(11);
  for (int round = 0; round < 40; ++round) {
    const Index width = 1 + random.below(4);
    const int offset = round % 2 == 0 ? 0 : 1000000;
    const Tenths points = randomTenths(random, 30 + random.below(90), width, offset);
    const Tenths queries = randomTenths(random, 6, width, offset);
    const Index k = 1 + random.below(9);
    const List rows = listOf(points, [](const auto& point) {
      List row = inUnits(point);
      row.emplace_back(point[0]);
      return row;
    });
    const Json experiment = experimentOn(Value(rows), "knn-regressor", Value(Record{{"k", k}, {"leafSize", 3}}))
                                .with("scaling", "\"none\"")
                                .with("queries", Value(listOf(queries, inUnits)));
    for (const char* search : {"brute-force", "kd-tree"}) {
      const Json found = resultOf(experiment.with("model/params/search", Value(search)))["neighbours"];
      for (Index query = 0; query < queries.size(); ++query) {
        CAPTURE(round, search, query);
        CHECK(found[std::to_string(query)] == neighboursOnPaper(points, queries[query], k));
      }
    }
  }
}

TEST_CASE("a map's cells have the answers that the same places get one by one, ties included") {
  constexpr Index across = 26;
  constexpr Index up = 19;
  Random random(5);
  for (int round = 0; round < 30; ++round) {
    const Index width = round % 3 == 0 ? 3 : 2;
    const int offset = round % 2 == 0 ? 0 : 1000000;
    const double origin = offset / 10.0;
    const List rows = listOf(randomTenths(random, 12 + random.below(200), width, offset), [&](const auto& point) {
      List row = inUnits(point);
      row.emplace_back(random.below(3));
      return row;
    });
    const Record params{{"k", 1 + random.below(9)}, {"weights", round % 5 == 0 ? "distance" : "uniform"}};
    Client client;
    client.run(experimentOn(Value(rows), round % 4 == 0 ? "knn-regressor" : "knn-classifier", Value(params)));

    // Cells fall on the tenths and halfway between them, where distances tie most.
    const double from = origin - 0.025;
    const auto endOf = [&](Index count) { return from + (0.05 * static_cast<double>(count)); };
    const auto centre = [&](Index cell, Index count) {
      return from + ((endOf(count) - from) / static_cast<double>(count) * (static_cast<double>(cell) + 0.5));
    };
    const auto axis = [&](Index feature, Index count) {
      return Record{{"feature", feature}, {"from", from}, {"to", endOf(count)}, {"count", count}};
    };
    std::vector<double> queries(across * up * width, origin);
    for (Index cell = 0; cell < across * up; ++cell) {
      queries[cell * width] = centre(cell % across, across);
      queries[(cell * width) + 1] = centre(cell / across, up);
    }
    client.ask("map", Value(Record{{"axes", List{axis(0, across), axis(1, up)}},
                                   {"held", listOf(std::vector<double>(width, origin))}}));
    std::vector<double> cells = client.bulk();
    cells.resize(across * up);
    CAPTURE(round);
    CHECK(cells == client.ask("predict", "{}", queries)["predictions"].numbers());
  }
}

TEST_CASE("a map is right in a dense crowd, far from it, along labels, and without a tree") {
  Random random(8);
  for (int round = 0; round < 8; ++round) {
    const bool hasLabels = round == 7;
    const List rows = listOf(round < 4 ? 3000 : 300, [&](Index row) {
      const double size = row % 3 == 0 ? 1 : 0.01;
      const Value first = hasLabels ? Value(row % 2 == 0 ? "a" : "b") : Value(size * random.normal());
      return List{first, size * random.normal(), random.below(2)};
    });
    Client client;
    const Json experiment =
        experimentOn(Value(rows), "knn-classifier",
                     Value(Record{{"k", 1 + round}, {"search", round == 5 ? "brute-force" : "auto"}}));
    constexpr Index count = 20;
    const double half = std::array{0.01, 1.0, 50.0, 1.0}.at(round % 4);
    const auto centre = [&](Index cell) { return -half + (2 * half / count * (static_cast<double>(cell) + 0.5)); };
    const List queries = listOf(count * count, [&](Index cell) {
      const double x = centre(cell % count);
      return List{hasLabels ? Value(x < 0.5 ? "a" : "b") : Value(x), centre(cell / count)};
    });
    const Json result = client.run(experiment.with("queries", Value(queries)));
    const List axes = listOf(2, [&](Index feature) {
      return Record{{"feature", feature}, {"from", -half}, {"to", half}, {"count", count}};
    });
    client.ask("map", Value(Record{{"axes", axes}, {"held", List(2)}}));
    const std::vector<double> cells = client.bulk();
    const std::vector<double> answers = result["predictions"].numbers();
    const std::vector<Json> chances = result["probabilities"].items();
    CAPTURE(round);
    for (Index cell = 0; cell < answers.size(); ++cell) {
      REQUIRE(cells[cell] == answers[cell]);
      REQUIRE(cells[answers.size() + cell] == chances[cell][answers[cell] == 0 ? "0" : "1"].number());
    }
  }
}

TEST_CASE("a map is whole though bulk is taken after every slice, as a page takes it") {
  Engine engine;
  const auto ask = [&](const std::string& request) {
    engine.start(1, request);
    while (engine.work(1, 0).starts_with(R"({"progress")")) CHECK(engine.takeBulk(1).empty());
    return engine.takeBulk(1);
  };
  const Json experiment = experimentOn("[[0, 7], [1, 7]]", "knn-regressor", R"({"k": 1})");
  ask(toJson(Record{{"ask", "load"}, {"experiment", experiment.value}}));
  const std::vector<double> map =
      ask(R"({"ask": "map", "axes": [{"feature": 0, "from": 0, "to": 1, "count": 99}], "held": [0]})");
  CHECK(std::ranges::count(map, 7) == 99);
}

TEST_CASE("a tie is reported only where it decides the answer") {
  const auto noticesWith = [](const Json& rows) {
    return resultOf(experimentOn(rows, "knn-classifier", R"({"k": 1})").with("queries", "[[2]]"))["notices"].items();
  };
  CHECK(hasCode(noticesWith(R"([[1, "a"], [3, "b"], [9, "b"]])"), "notice.tied-query"));
  CHECK_FALSE(hasCode(noticesWith(R"([[1, "a"], [3, "a"], [9, "b"]])"), "notice.tied-query"));
}

TEST_CASE("the quiz's 5/6 rests on a tie, and is 4/6 with the rows reversed") {
  const Json quiz = fixture("cases/knn-quiz-k1.json")["experiment"];
  CHECK(resultOf(quiz)["metrics/test/correct"].number() == 5);
  CHECK(hasCode(resultOf(quiz)["notices"].items(), "notice.tied-rows"));
  Value rows = quiz["table/rows"].value;
  std::reverse(rows.edit<List>().begin(), rows.edit<List>().begin() + 14);
  CHECK(resultOf(quiz.with("table/rows", rows))["metrics/test/correct"].number() == 4);
}

TEST_CASE("a prediction is told as the query, each distance, the ranking, the first k and their mean") {
  const std::vector<Json> steps = stepsOf(fixture("cases/knn-delivery.json")["experiment"], true);
  REQUIRE(steps.size() == 16);
  CHECK(steps[0]["code"].text() == "step.query");
  CHECK(steps[12]["code"].text() == "step.knn.distance");
  CHECK(steps[14]["args/rows"] == R"([{"row": 4}, {"row": 7}, {"row": 3}])");
  CHECK_THAT(steps[14]["args/distances/0"].number(), near(0.20, 0.005));
  CHECK_THAT(steps[15]["args/sum/formula"].items().back()["amount"].number(), near(8.0 / 3));
}

}  // namespace plainfit::testing
