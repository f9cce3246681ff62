#include "client.h"

namespace plainfit::testing {
namespace {

Json houses(const std::string& model, const Json& params = "{}") {
  return experimentOn(
      "[[45, 1, 142000], [58, 2, 128000], [72, 3, 181000], [88, 3, 254000], [118, 4, 297000], [155, 4, 389000]]", model,
      params);
}

Json doubling(const std::string& model, const Json& params) {
  return experimentOn("[[1, 2], [2, 4], [4, 8]]", model, params).with("scaling", "\"none\"");
}

/// Two columns that say nearly the same, and a target that needs their difference.
Json correlated(const std::string& model, const Json& params = "{}") {
  const List rows = listOf(indexesBelow(40), [](Index row) {
    const auto x = static_cast<double>(row);
    const double gap = 0.05 * std::sin(7 * x);
    return List{x, x + gap, (0.01 * x) + (30 * gap) + (0.02 * std::cos(3 * x))};
  });
  return experimentOn(Value(rows), model, params);
}

}  // namespace

TEST_CASE("left open, descent and trial and undo arrive at the best line on correlated columns") {
  const double best = resultOf(correlated("linear-regression"))["metrics/train/r2"].number();
  REQUIRE(best > 0.99);
  for (const char* model : {"sgd-regressor", "trial-and-undo"}) {
    CAPTURE(model);
    const Json result = resultOf(correlated(model));
    CHECK(result["outcome"].text() == "done");
    CHECK_THAT(result["metrics/train/r2"].number(), near(best, 1e-3));
  }
}

TEST_CASE("epochs that are worked out many at a time end where as many single epochs do") {
  const Json unscaled = houses("sgd-regressor").with("scaling", "\"none\"");
  const Json open = resultOf(unscaled)["learned"];
  const Json counted = resultOf(unscaled.with("model/params/epochs", "20000"))["learned"];
  for (const char* path : {"weights/0", "weights/1", "intercept"})
    CHECK_THAT(open[path].number(), near(counted[path].number(), 1e-7));
}

TEST_CASE("a search that is left open and cannot arrive says so, and one that was given a count is done") {
  for (const char* model : {"sgd-regressor", "trial-and-undo"}) {
    CAPTURE(model);
    const Json result = resultOf(correlated(model).with("scaling", "\"none\""));
    CHECK(result["outcome"].text() == "unfinished");
    CHECK(hasCode(result["notices"].items(), "notice.not-arrived"));
  }
  CHECK(resultOf(correlated("sgd-regressor", R"({"epochs": 3})"))["outcome"].text() == "done");
}

TEST_CASE("a line set by hand has the errors worked out by hand") {
  const Json scores = resultOf(doubling("hand-line", R"({"slope": 0.5, "intercept": 3})"))["metrics/train"];
  CHECK(scores["mae"].number() == 1.5);
  CHECK(scores["mse"].number() == 3.75);
}

TEST_CASE("with no parameters, descent on raw prices reaches the least-squares fit") {
  const Json best = resultOf(houses("linear-regression"));
  const Json descended = resultOf(houses("sgd-regressor"));
  for (const char* path : {"learned/weights/0", "learned/weights/1", "learned/intercept"}) {
    CHECK_THAT(descended[path].number(), near(best[path].number(), 1e-4));
  }
  CHECK(descended["notices"] == "[]");
  CHECK_THAT(resultOf(houses("trial-and-undo"))["metrics/train/r2"].number(),
             near(best["metrics/train/r2"].number(), 1e-3));
}

TEST_CASE("one update on all rows is the one worked by hand") {
  // The errors are −2, −4 and −8, so the gradients are −42/3 and −14/3.
  const Json learned = resultOf(doubling("sgd-regressor", R"({"learningRate": 0.03, "epochs": 1})"))["learned"];
  CHECK_THAT(learned["weights/0"].number(), near(0.42));
  CHECK_THAT(learned["intercept"].number(), near(0.14));
}

TEST_CASE("going on from the present weights equals not having stopped") {
  const Json params = R"({"learningRate": 0.1, "epochs": 5})";
  const Json half = resultOf(houses("sgd-regressor", params))["learned"];
  const Json resumed = resultOf(
      houses("sgd-regressor", params.with("startWeights", half["weights"]).with("startIntercept", half["intercept"])));
  CHECK_THAT(resumed["learned/weights/1"].number(),
             near(resultOf(houses("sgd-regressor", params.with("epochs", "10")))["learned/weights/1"].number()));
}

TEST_CASE("divergence, fast or slow, names the rate and gives no prediction") {
  // On this table, rates above 2 / 7.79 = 0.257 diverge.
  for (const char* params : {R"({"learningRate": 1000})", R"({"learningRate": 0.26, "epochs": 20})",
                             R"({"learningRate": 0.9, "batchSize": 1})"}) {
    CAPTURE(params);
    const Json result = resultOf(doubling("sgd-regressor", params).with("queries", "[[3]]"));
    CHECK(result["outcome"].text() == "diverged");
    CHECK(result["predictions"] == "[null]");
    CHECK(result["notices/0/args/rate"] == Json(params)["learningRate"]);
  }
  CHECK(resultOf(doubling("sgd-regressor", R"({"learningRate": 0.25, "epochs": 20})"))["outcome"].text() == "done");
  CHECK(resultOf(houses("mlp-regressor", R"({"optimiser": "sgd", "learningRate": 5})"))["outcome"].text() ==
        "diverged");
}

TEST_CASE("trial and undo never lets the error rise") {
  Client client;
  client.run(houses("trial-and-undo", R"({"trials": 300})"));
  const std::vector<Json> losses = client.ask("scene")["snapshot/losses"].items();
  REQUIRE(losses.size() > 50);
  for (Index point = 1; point < losses.size(); ++point)
    CHECK(losses[point]["1"].number() <= losses[point - 1]["1"].number());
}

TEST_CASE("folds share out every row but the test rows, and each class evenly") {
  const List rows = listOf(indexesBelow(24), [](Index row) { return List{row, row < 8 ? "rare" : "common"}; });
  const Json experiment = experimentOn(Value(rows), "knn-classifier").with("split/test", "[20, 21, 22, 23]");
  Client client;
  client.load(experiment);
  std::vector<double> dealt;
  for (const Json& fold :
       client.ask("trial", Json(R"({"folds": 4})").with("model", experiment["model"]))["folds"].items()) {
    const std::vector<double> own = fold["rows"].numbers();
    CHECK(std::ranges::count_if(own, [](double row) { return row < 8; }) == 2);
    dealt.insert(dealt.end(), own.begin(), own.end());
  }
  std::ranges::sort(dealt);
  CHECK(listOf(dealt) == listOf(indexesBelow(20)));
  CHECK(
      client.ask("trial", Json(R"({"rows": 6})").with("model", experiment["model"]))["metrics/train/count"].number() ==
      6);
}

}  // namespace plainfit::testing
