#include <set>

#include "client.h"

namespace plainfit::testing {
namespace {

Json requestFor(const Json& exercise, int seed) { return Value(Record{{"exercise", exercise.value}, {"seed", seed}}); }
Json pose(const Json& exercise, int seed = 1) { return Client().ask("pose", requestFor(exercise, seed)); }
Json mark(const Json& exercise, const Json& answer) {
  return Client().ask("mark", requestFor(exercise, 1).with("answer", answer));
}

/// The mistake, or else the verdict.
std::string outcomeOf(const Json& exercise, const Json& answer) {
  const Json marked = mark(exercise, answer);
  CAPTURE(marked);
  return marked[marked["mistake"].value.isNull() ? "verdict" : "mistake"].text();
}

Json delivery() { return fixture("cases/knn-delivery.json")["experiment"].with("queries", "[[90, 1, 20]]"); }
Json asking(const Json& experiment, const char* pointer) {
  return Json(R"({"kind": "value"})").with("experiment", experiment).with("ask", Value(pointer));
}
Json stepsOn(const Json& experiment, int count) {
  return Json(R"({"kind": "steps"})")
      .with("experiment", experiment.with("scaling", "\"none\""))
      .with("count", Value(count));
}

/// Its residuals are −1.5, 0 and 3.
Json handLine() {
  return experimentOn("[[1, 2], [2, 4], [4, 8]]", "hand-line", R"({"slope": 0.5, "intercept": 3})")
      .with("queries", "[[10]]");
}

Json descent(int batchSize) {
  return experimentOn("[[1, 2], [2, 4]]", "sgd-regressor", R"({"learningRate": 0.1, "shuffle": false})")
      .with("model/params/batchSize", Value(batchSize));
}

}  // namespace

TEST_CASE("a value is right when it rounds as the truth does, or is within the tolerance") {
  const Json days = asking(delivery(), "/predictions/0").with("decimals", "1");
  CHECK(outcomeOf(days, "1.3") == "correct");
  CHECK(outcomeOf(days, "1.33") == "correct");
  CHECK(outcomeOf(days, "1.35") == "incorrect");
  CHECK(outcomeOf(R"({"kind": "value", "answer": 2.7, "tolerance": 0.1})", "2.6") == "correct");
  CHECK(outcomeOf(R"({"kind": "value", "answer": 2.7, "tolerance": 0.1})", "2.59") == "incorrect");
  CHECK(outcomeOf(R"({"kind": "value", "answer": 1.005})", "1.01") == "correct");
  CHECK(outcomeOf(R"({"kind": "value", "answer": "[1, 2]\n"})", R"(" [1,  2]")") == "correct");
}

TEST_CASE("a small answer needs two significant digits, and a precision that takes 0 for it is told") {
  const Json slope = asking(experimentOn("[[0, 0], [1000, 3]]", "linear-regression"), "/learned/weights/0");
  CHECK(outcomeOf(slope, "0.003") == "correct");
  CHECK(outcomeOf(slope, "0") == "incorrect");
  CHECK(outcomeOf(slope, "-0.003") == "wrong-sign");
  CHECK(outcomeOf(slope.with("ask", "\"/learned/intercept\""), "0") == "correct");
  CHECK(pose(slope)["takesZero"] == "false");
  CHECK(pose(slope.with("decimals", "2"))["takesZero"] == "true");
  CHECK(pose(slope.with("tolerance", "0.01"))["takesZero"] == "true");
  const Json tiny = stepsOn(descent(1).with("model/params/learningRate", "0.001"), 1);
  CHECK(outcomeOf(tiny, "[[0, 0]]") == "incorrect");
  CHECK(pose(tiny.with("decimals", "2"))["takesZero"] == "true");
}

TEST_CASE("a half-way value has two roundings, and the solution shows one that passes") {
  const Json halfWay = R"({"kind": "value", "answer": -0.975})";
  for (const char* answer : {"-0.97", "-0.98", "-0.975"}) CHECK(outcomeOf(halfWay, answer) == "correct");
  CHECK(outcomeOf(halfWay, "-0.96") == "incorrect");
  CHECK(pose(halfWay.with("answer", "3.0649999999999906"))["solution"] == "3.07");
  CHECK(outcomeOf(halfWay.with("answer", "3.0649999999999906"), "3.06") == "correct");
  CHECK(outcomeOf(halfWay.with("answer", "3.0649"), "3.07") == "incorrect");
  CHECK(pose(R"({"kind": "value", "answer": 1.23456789, "tolerance": 1e-6})")["solution"] == "1.234568");
}

TEST_CASE("only what is near is called badly rounded") {
  CHECK(outcomeOf(R"({"kind": "value", "answer": 0.75})", "1") == "incorrect");
  CHECK(outcomeOf(R"({"kind": "value", "answer": 0.75})", "0.8") == "rounding");
}

TEST_CASE("who may change the model may set its parameters and its scaling") {
  const Json goal = Json(R"({"kind": "goal", "goal": [{"ask": "/metrics/train/mse", "atMost": 0}], "may": ["model"]})")
                        .with("experiment", delivery());
  CHECK(outcomeOf(goal, delivery().with("model/params/k", "1").with("scaling", "\"none\"")) == "correct");
  CHECK(outcomeOf(goal, delivery().with("model/params/k", "1").with("seed", "9")) == "forbidden-change");
  CHECK(outcomeOf(goal.with("may", R"(["k"])"), delivery().with("scaling", "\"none\"")) == "forbidden-change");
}

TEST_CASE("each mistake in a value is named") {
  const Json days = asking(delivery(), "/predictions/0").with("decimals", "1");
  CHECK(outcomeOf(days, "1.7") == "no-scaling");
  CHECK(outcomeOf(days, "1.5") == "wrong-k");
  CHECK(outcomeOf(days, "4") == "sum-for-mean");
  CHECK(outcomeOf(asking(handLine(), "/metrics/train/mse"), "3.8") == "rounding");
  CHECK(outcomeOf(asking(handLine(), "/metrics/train/mse"), "1.5") == "mae-for-mse");
  CHECK(outcomeOf(asking(handLine(), "/metrics/train/mae"), "3.75") == "mse-for-mae");
  CHECK(outcomeOf(asking(handLine(), "/predictions/0"), "5") == "no-intercept");
  CHECK(outcomeOf(asking(handLine(), "/predictions/0"), "-8") == "wrong-sign");

  const Json pair =
      experimentOn("[[0, 0], [10, 9]]", "knn-regressor", R"({"k": 2, "weights": "distance"})").with("queries", "[[3]]");
  CHECK(outcomeOf(asking(pair, "/distances/0/0"), "0.09") == "squared-distance");
  CHECK(outcomeOf(asking(pair, "/distances/0/0"), "0.6") == "wrong-scaling");
  CHECK(outcomeOf(asking(pair, "/predictions/0"), "4.5") == "no-weights");

  const Json quiz = fixture("cases/knn-quiz-k1.json")["experiment"];
  CHECK(outcomeOf(asking(quiz, "/metrics/test/accuracy"), "1") == "training-rows");
  CHECK(outcomeOf(asking(quiz, "/metrics/test/accuracy"), "0.17") == "error-for-accuracy");
  CHECK(outcomeOf(asking(quiz, "/metrics/test/accuracy"), "83") == "percent-for-share");
  CHECK(outcomeOf(asking(quiz, "/metrics/test/precision/0"), "1") == "training-rows");
  CHECK(outcomeOf(asking(quiz, "/metrics/test/precision/1"), "0.75") == "precision-and-recall");
}

TEST_CASE("rows are right in any order") {
  const Json nearest = asking(delivery().with("queries", "[[140, 10, 30]]"), "/neighbours/0").with("kind", "\"rows\"");
  CHECK(outcomeOf(nearest, "[3, 4, 7]") == "correct");
  CHECK(outcomeOf(nearest, "[3, 4, 5]") == "no-scaling");
  CHECK(outcomeOf(nearest, "[4, 7]") == "wrong-k");
  CHECK(outcomeOf(nearest, "[]") == "incorrect");
  const Json covered =
      asking(fixture("cases/concept-small-round-red.json")["experiment"], "/covered").with("kind", "\"rows\"");
  CHECK(pose(covered.with("hypothesis", R"(["?", "?", "red"])"))["solution"] == "[0, 3]");
}

TEST_CASE("an early slip in the next steps is named, and not punished again") {
  const Json updates = stepsOn(descent(1), 2);
  CHECK(outcomeOf(updates, "[[0.2, 0.2], [0.88, 0.54]]") == "correct");
  const Json slipped = mark(updates, "[[0.2, 0], [0.92, 0.36]]");
  CHECK(slipped["parts"] == R"(["incorrect", "follows"])");
  CHECK(slipped["score"].number() == 0.5);
  CHECK(slipped["mistake"].text() == "no-intercept");
  CHECK(outcomeOf(updates, "[[2, 2], [0, 0]]") == "no-rate");
  CHECK(outcomeOf(updates, "[[-0.2, -0.2], [0, 0]]") == "wrong-sign");
  CHECK(outcomeOf(updates, "[[0.2, 0.2]]") == "incomplete");
  CHECK(outcomeOf(stepsOn(descent(0), 1), "[[1, 0.6]]") == "sum-for-mean");
}

TEST_CASE("groups, boundaries and Q values are drilled as they are worked by hand") {
  const Json round = stepsOn(experimentOn("[[0], [2], [10]]", "k-means", R"({"centres": [[0], [3]]})"), 2);
  CHECK(outcomeOf(round, "[[1, 2, 2], [0, 6]]") == "correct");
  CHECK(mark(round, "[[1, 1, 2], [1, 10]]")["parts"] == R"(["incorrect", "follows"])");

  const Json first = stepsOn(fixture("cases/concept-small-round-red.json")["experiment"], 1);
  CHECK(outcomeOf(first, R"([[[["small", "round", "red"]], [["?", "?", "?"]]]])") == "correct");
  CHECK(outcomeOf(first, R"([[[["?", "?", "?"]], [["small", "round", "red"]]]])") == "swapped-boundaries");

  const Json agent =
      stepsOn(R"({"version": 1, "model": {"name": "q-learning", "params": {"world": ["S.+"], "exploration": 0}}})", 1);
  CHECK(pose(agent)["solution"] == "[[-0.5]]");
  // By then Q is 8 for the move that ends the episode, or nearly; the move before it tends to −1 + 0.9 × 9.
  const Json late = agent.with("skip", "200").with("count", "2").with("decimals", "1");
  const bool endsFirst = pose(late)["solution/0/0"].number() > 8;
  CHECK(outcomeOf(late, endsFirst ? "[[9], [7.1]]" : "[[7.1], [9]]") == "correct");
  CHECK(outcomeOf(late, endsFirst ? "[[9], [7.56]]" : "[[7.56], [9]]") == "no-discount");
}

TEST_CASE("a goal passes only by the changes that are allowed") {
  const Json goal =
      Json(
          R"({"kind": "goal", "goal": [{"ask": "/metrics/train/mse", "below": 2}], "may": ["slope", "new-rows"], "mostRows": 1})")
          .with("experiment", handLine());
  CHECK(outcomeOf(goal, handLine().with("model/params/slope", "1")) == "incorrect");
  CHECK(outcomeOf(goal.with("goal/0", R"({"ask": "/metrics/train/mse", "atMost": 2})"),
                  handLine().with("model/params/slope", "1")) == "correct");
  CHECK(outcomeOf(goal, handLine()) == "incomplete");
  CHECK(outcomeOf(goal, handLine().with("model/params", R"({"slope": 2, "intercept": 0})")) == "forbidden-change");
  CHECK(outcomeOf(goal, handLine().with("table/rows/2/1", "5")) == "forbidden-change");
  CHECK(outcomeOf(goal, handLine().with("table/rows", "[[1, 2], [2, 4]]")) == "forbidden-change");
  CHECK(outcomeOf(goal, handLine().with("split", R"({"test": [2]})")) == "forbidden-change");
  CHECK(outcomeOf(goal, handLine().with("table/rows", "[[1, 2], [2, 4], [4, 8], [2, 4], [2, 4], [2, 4]]")) ==
        "too-many-rows");
  CHECK(pose(goal.with("goal/0/below", "4"))["flaw/code"].text() == "problem.goal-already-met");
}

TEST_CASE("choices, groups, orders, blanks, lines and cards are marked by their keys") {
  const Json choice = R"({"kind": "choice", "multiple": true, "options": [{"correct": true}, {}, {"correct": true}]})";
  CHECK(outcomeOf(choice, "[2, 0]") == "correct");
  CHECK(outcomeOf(choice, "[0]") == "missed-option");
  CHECK(outcomeOf(choice, "[0, 1, 2]") == "incorrect");
  CHECK(pose(choice.with("multiple", "false"))["problem/code"].text() == "problem.right-options");
  CHECK(pose(asking(handLine(), "/predictions/0")
                 .with("kind", "\"choice\"")
                 .with("options", R"([{"value": 5}, {"value": 8}])"))["solution"] == "[1]");

  const Json sort = R"({"kind": "sort", "groups": ["a", "b"], "items": [{"group": 1}, {"group": 0}]})";
  CHECK(mark(sort, "[1, 1]")["score"].number() == 0.5);
  CHECK(outcomeOf(sort, "[1, null]") == "incomplete");
  const Json order = R"({"kind": "order", "items": [{}, {}]})";
  for (int seed = 0; seed < 10; ++seed) CHECK(pose(order, seed)["shown"] == "[1, 0]");
  CHECK(outcomeOf(order, "[0, 1]") == "correct");
  const Json blanks = R"json({"kind": "blanks", "blanks": [{"accept": ["len(a)"]}, {"accept": [0.5]}]})json";
  CHECK(mark(blanks, R"json(["len( a )", 2])json")["parts"] == R"(["correct", "incorrect"])");
  CHECK(outcomeOf(R"({"kind": "line", "code": "a\nb", "line": 2})", "[2]") == "correct");
  CHECK(outcomeOf(R"({"kind": "line", "code": "a\nb", "line": 2})", "[1]") == "incorrect");
  CHECK(outcomeOf(R"({"kind": "card"})", "null") == "correct");
}

TEST_CASE("a variant follows from its seed, and is never one that hides a mistake or rests on a tie") {
  const Json days = asking(delivery(), "/predictions/0").with("catches", R"(["no-scaling"])");
  CHECK(pose(days.with("experiment/queries", "[[140, 10, 30]]"))["flaw/code"].text() == "problem.not-caught");
  const Json either = days.with("variants", R"([{"at": "/queries/0", "oneOf": [[140, 10, 30], [90, 1, 20]]}])");
  const Json between = asking(experimentOn("[[0, 0], [4, 8]]", "knn-regressor", R"({"k": 1})").with("queries", "[[1]]"),
                              "/predictions/0")
                           .with("variants", R"([{"at": "/queries/0/0", "from": 1, "to": 3}])");
  std::set<double> drawn;
  for (int seed = 0; seed < 12; ++seed) {
    CHECK(pose(either, seed)["experiment/queries/0"] == "[90, 1, 20]");
    CHECK(pose(between, seed) == pose(between, seed));
    drawn.insert(pose(between, seed)["experiment/queries/0/0"].number());
  }
  CHECK(drawn == std::set<double>{1, 3});
  CHECK(pose(between.with("variants/0", R"({"at": "/queries/0/0", "oneOf": [2]})"))["problem/code"].text() ==
        "problem.no-variant");
}

}  // namespace plainfit::testing
