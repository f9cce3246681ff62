#include "base/random.h"
#include "client.h"
#include "families/clusters/fast/grouping.h"

namespace plainfit::testing {

TEST_CASE("the delivery rules get 6 of 12 right, and 10 with the two that add a day") {
  const Json delivery = fixture("cases/knn-delivery.json")["experiment"].with(
      "model", R"({"name": "rules-regressor", "params": {"otherwise": 3}})");
  Value rules = Json(R"([{"if": [["km", "<", 100]], "then": 1}, {"if": [["km", "<", 250]], "then": 2}])").value;
  CHECK(resultOf(delivery.with("model/params/rules", rules))["learned"] ==
        R"({"correct": 6, "missed": [1, 4, 5, 8, 9, 11]})");
  for (const char* rule : {R"({"if": [["kg", ">", 10]], "add": 1})", R"({"if": [["parcels", ">", 35]], "add": 1})"})
    rules.edit<List>().push_back(Json(rule).value);
  CHECK(resultOf(delivery.with("model/params/rules", rules))["learned"] == R"({"correct": 10, "missed": [1, 11]})");
  CHECK(problemOf(delivery.with("model/params/rules", R"([{"if": [["miles", "<", 1]], "then": 1}])")) ==
        "problem.rule-column");
}

TEST_CASE("a tree sets one label of a nominal feature against the others") {
  const Json rows = R"([["red", "no"], ["green", "yes"], ["blue", "no"], ["green", "yes"]])";
  const Json learned = resultOf(experimentOn(rows, "tree-classifier"))["learned"];
  CHECK(learned["leaves"].number() == 2);
  CHECK(learned["nodes/0/isNot"].text() == "green");
  CHECK(learned["nodes/0/impurity"].number() == 0.5);
}

TEST_CASE("the radix sort orders as a stable comparison does") {
  Random random(2);
  std::vector<double> keys{0.0, -0.0, 0.0, 1e300, -1e-300};
  for (int key = 0; key < 2000; ++key) {
    keys.insert(keys.end(),
                {std::round(random.normal() * 20) / 7, 1 + (1e-13 * random.normal()), std::exp(99 * random.normal())});
  }
  std::vector<Index> expected = indexesBelow(keys.size());
  std::ranges::stable_sort(expected, {}, [&](Index place) { return keys[place]; });
  CHECK(orderOf(keys) == expected);
}

TEST_CASE("grouping by blocks gives what trying every centre gives, ties included") {
  Random random(4);
  for (const Index width : {1, 2, 3}) {
    Matrix points(5001, width);
    for (double& cell : points.cells()) cell = static_cast<double>(random.below(40));
    Grouping grouping(points);
    std::vector<double> before(points.rows(), -1);
    for (int round = 0; round < 4; ++round) {
      Matrix centres(5, width);
      for (double& cell : centres.cells()) cell = static_cast<double>(random.below(40));
      Grouping::Sums expected{Matrix(centres.rows(), width), std::vector<Index>(centres.rows())};
      for (Index point = 0; point < points.rows(); ++point) {
        const auto gapTo = [&](Index group) { return squaredDistance(points[point], centres[group]); };
        const Index nearest = std::ranges::min(indexesBelow(centres.rows()), {}, gapTo);
        expected.changes += std::exchange(before[point], nearest) != static_cast<double>(nearest) ? 1 : 0;
        expected.squares += gapTo(nearest);
        ++expected.sizes[nearest];
        addScaled(expected.totals[nearest], 1, points[point]);
      }
      grouping.assignAll(centres);
      CHECK(std::ranges::equal(grouping.groups(), before));
      CHECK(std::ranges::equal(grouping.sums().totals.cells(), expected.totals.cells()));
      CHECK(grouping.sums().sizes == expected.sizes);
      CHECK(grouping.sums().changes == expected.changes);
      CHECK_THAT(grouping.sums().squares, near(expected.squares));
    }
  }
}

TEST_CASE("a centre with no rows jumps to the farthest row, and says so") {
  const Json experiment = experimentOn("[[0], [1], [10]]", "k-means", R"({"centres": [[2], [100]]})");
  CHECK(hasCode(stepsOf(experiment), "step.means.empty"));
  CHECK(resultOf(experiment)["learned/assignments"] == "[0, 0, 1]");
}

TEST_CASE("k above the number of distinct points is told") {
  for (const char* params : {R"({"k": 3})", R"({"centres": [[1, 7], [5, 7], [9, 7]]})"}) {
    const Json result = resultOf(experimentOn("[[1, 7], [1, 7], [5, 7], [5, 7], [5, 7]]", "k-means", params));
    CHECK(result["notices/1"] == R"({"code": "notice.fewer-groups", "args": {"k": 3, "count": 2}})");
    CHECK(result["learned/inertia"].number() < 1e-20);
    CHECK(result["learned/centres/0/1"].number() == 7);
  }
}

TEST_CASE("next-word chances are shares of the counts, sharpened by a low temperature") {
  const Json experiment = experimentOn(R"([["a b . a b"], ["a b c"], ["a c"]])", "n-gram")
                              .with("table/columns/0", R"({"name": "x0", "type": "text"})")
                              .with("queries", R"([["a"], ["unheard"]])");
  const Json result = resultOf(experiment);
  CHECK(result["predictions"] == R"(["b", "."])");
  CHECK_THAT(result["next/0/0/chance"].number(), near(0.75));
  CHECK_THAT(resultOf(experiment.with("model/params/temperature", "0.5"))["next/0/0/chance"].number(), near(0.9));
  CHECK(resultOf(experiment.with("model/params", R"({"temperature": 0, "length": 4})"))["generated/0"] ==
        R"(["b", ".", "a", "b"])");
}

}  // namespace plainfit::testing
