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

}  // namespace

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
