#include "client.h"

namespace plainfit::testing {

TEST_CASE("the perceptron's first epoch on AND is the one worked by hand") {
  // (0,0): 0 ≥ 0 says yes, wrongly, so b = −1. The next two say no, rightly. (1,1) says no, wrongly: w = (1,1), b = 0.
  const Json rows = R"([[0, 0, "no"], [0, 1, "no"], [1, 0, "no"], [1, 1, "yes"]])";
  const Json result =
      resultOf(experimentOn(rows, "perceptron", R"({"learningRate": 0.5, "epochs": 1})").with("scaling", "\"none\""));
  CHECK(result["learned"] == R"({"weights": [1, 1], "intercept": 0, "updatesPerEpoch": [2]})");
}

TEST_CASE("from a zero start the rate only rescales the weights") {
  const Json iris = fixture("cases/perceptron-iris.json")["experiment"];
  const Json slow = resultOf(iris)["learned"];
  const Json fast = resultOf(iris.with("model/params/learningRate", "0.7"))["learned"];
  CHECK(fast["updatesPerEpoch"] == slow["updatesPerEpoch"]);
  CHECK_THAT(fast["weights/1"].number(), near(7 * slow["weights/1"].number()));
}

TEST_CASE("the perceptron says so when it does not settle") {
  const Json exclusiveOr = R"([[0, 0, "no"], [0, 1, "yes"], [1, 0, "yes"], [1, 1, "no"]])";
  CHECK(hasCode(resultOf(experimentOn(exclusiveOr, "perceptron"))["notices"].items(), "notice.not-settled"));
  CHECK(resultOf(fixture("cases/perceptron-iris.json")["experiment"])["notices"] == "[]");
}

}  // namespace plainfit::testing
