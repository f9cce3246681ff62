#include <algorithm>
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
