#include <array>

#include "client.h"

namespace plainfit::testing {
namespace {

Json agentIn(const Json& world, const Json& params = "{}") {
  return Json(R"({"version": 1, "model": {"name": "q-learning"}})").with("model/params", params.with("world", world));
}

/// Each square's best value, with a move cost of 1, rewards and penalties of 10 and a discount of 0.9.
std::vector<double> valueIteration(const std::string& squares, int width) {
  const int height = static_cast<int>(squares.size()) / width;
  std::vector<double> values(squares.size());
  const auto worthOf = [&](int from, int right, int down) {
    int to =
        (std::clamp((from / width) + down, 0, height - 1) * width) + std::clamp((from % width) + right, 0, width - 1);
    if (squares[to] == '#') to = from;
    if (squares[to] == '+') return 9.0;
    return squares[to] == '-' ? -11 : -1 + (0.9 * values[to]);
  };
  for (int sweep = 0; sweep < 300; ++sweep) {
    for (int from = 0; from < width * height; ++from)
      values[from] = std::max({worthOf(from, 0, -1), worthOf(from, 1, 0), worthOf(from, 0, 1), worthOf(from, -1, 0)});
  }
  return values;
}

}  // namespace

TEST_CASE("Q-learning reaches the values of value iteration") {
  const std::vector<double> best = valueIteration("...#+.#...S..-.", 5);
  const Json world = R"(["...#+", ".#...", "S..-."])";
  const std::vector<Json> q =
      resultOf(agentIn(world, R"({"episodes": 1500, "exploration": 0.7, "startAnywhere": true})"))["learned/q"].items();
  CHECK(std::ranges::count(q, Json("null")) == 4);
  for (Index square = 0; square < q.size(); ++square) {
    if (!q[square].value.isNull()) CHECK_THAT(std::ranges::max(q[square].numbers()), near(best[square], 1e-6));
  }
  CHECK(resultOf(agentIn(world))["learned/routeReward"].number() == 4);
}

TEST_CASE("a vacuum cleans the near square first, and is paid once for each") {
  const Json learned = resultOf(agentIn(R"(["*S..*"])"))["learned"];
  CHECK(learned["route"] == "[1, 0, 1, 2, 3, 4]");
  CHECK(learned["routeReward"].number() == 15);
}

TEST_CASE("a world that is faulty or too large is refused by cause, and one with no way out is told") {
  CHECK(problemOf(agentIn(R"(["S*********"])")) == "problem.too-much-dirt");
  CHECK(problemOf(agentIn(R"(["S...............+"])")) == "problem.world-too-large");
  CHECK(problemOf(agentIn(R"(["S.", "+"])")) == "problem.world-line");
  CHECK(problemOf(agentIn("[]")) == "problem.world-start");
  CHECK(resultOf(agentIn(R"(["S#+"])", R"({"episodes": 3})"))["notices/0/code"].text() == "notice.no-route");
}

}  // namespace plainfit::testing
