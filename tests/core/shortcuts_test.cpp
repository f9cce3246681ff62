// Each quick way must give what the plain way gives.
#include <algorithm>
#include <catch2/generators/catch_generators.hpp>

#include "base/random.h"
#include "client.h"
#include "eval/story.h"
#include "families/clusters/fast/radius_search.h"
#include "families/lines/error_surface.h"
#include "kernels/distances.h"
#include "kernels/moments.h"

namespace plainfit::testing {
namespace {

/// A cell is 0 unless it is among the `filled` share.
Matrix randomRows(Index rows, Index columns, double filled = 1, double offset = 0) {
  Random random(rows + columns);
  Matrix drawn(rows, columns);
  for (double& cell : drawn.cells()) cell = random.between(0, 1) < filled ? offset + random.normal() : 0;
  return drawn;
}

Record placeTold(Index place) { return {{"place", place}}; }

Steps countTo(Index count, bool isSeries) {
  co_yield Step(Level::epoch, "start", [] { return Record{}; });
  if (isSeries) co_yield Step(Level::example, "row", count, [](Index place) { return placeTold(place); });
  for (Index place = 0; place < count && !isSeries; ++place)
    co_yield Step(Level::example, "row", [&] { return placeTold(place); });
  co_yield Step(Level::epoch, "end", [] { return Record{}; });
}

Json stateOf(const Story& story) {
  List told{story.heard(Level::detail), story.heard(Level::epoch), story.hasEnded()};
  for (const Story::Told& step : story.recent()) told.add(messageValue(step.message));
  return Value(told);
}

}  // namespace

TEST_CASE("a series of steps is heard as the single steps are, wherever the listener stops") {
  const Level level = GENERATE(Level::detail, Level::epoch);
  const Index stride = GENERATE(1, 2, 7);
  Story series(countTo(9, true), level, 3);
  Story singles(countTo(9, false), level, 3);
  for (Index goal = stride; goal < 14; goal += stride) {
    drain(series.playTo(goal));
    drain(singles.playTo(goal));
    CHECK(stateOf(series) == stateOf(singles));
  }
}

TEST_CASE("moments found in one pass are those of two, for sparse rows and for rows far from zero") {
  const Matrix rows = GENERATE(randomRows(300, 13), randomRows(300, 21, 0.1), randomRows(300, 3, 1, 1e6));
  Moments moments;
  drain(measureMoments(rows.rows(), [&](Index first, Index count) { return rows.slice(first, count); }, &moments));
  for (Index one = 0; one < rows.columns(); ++one) {
    const double centre = mean(rows.column(one));
    CHECK_THAT(moments.means[one], near(centre));
    for (Index other = 0; other < rows.columns(); ++other) {
      const double otherCentre = mean(rows.column(other));
      double total = 0;
      for (Index row = 0; row < rows.rows(); ++row)
        total += (rows[row][one] - centre) * (rows[row][other] - otherCentre);
      CHECK_THAT(moments.products[one][other], near(total, 1e-8));
    }
  }
}

TEST_CASE("the error surface gives the rows' own MSE and gradient") {
  const Matrix inputs = randomRows(200, 3, 1, 50);
  const std::vector<double> targets = randomRows(200, 1, 1, 1000).column(0);
  const LinearFunction line{.weights = {2, -1, 0.5}, .intercept = 920};
  const ErrorSurface surface(inputs, targets);
  double squares = 0;
  for (Index row = 0; row < inputs.rows(); ++row) squares += square(line(inputs[row]) - targets[row]);
  CHECK_THAT(surface.meanSquaredError(line), near(squares / 200));
  const std::vector<double> fromSurface = numbersIn(surface.gradientAt(line).listed());
  const std::vector<double> fromRows = gradientAt(line, inputs, targets);
  for (Index place = 0; place < fromRows.size(); ++place) CHECK_THAT(fromSurface[place], near(fromRows[place]));
}

TEST_CASE("many distances at once are exactly the single ones") {
  const Matrix points = randomRows(37, 5);
  const Matrix turned = points.transposed();
  std::vector<double> squares(points.rows());
  measureSquares(points[3], turned.cells().data(), turned.columns(), squares);
  for (Index other = 0; other < points.rows(); ++other)
    CHECK(squares[other] == squaredDistance(points[3], points[other]));
}

TEST_CASE("a search within a radius finds what measuring every point finds") {
  const auto [points, radius] = GENERATE(std::pair(randomRows(260, 2), 0.1), std::pair(randomRows(260, 9), 3.0),
                                         std::pair(randomRows(260, 40, 0.1), 2.0));
  RadiusSearch search(points, radius);
  drain(search.prepare());
  for (Index point = 0; point < 30; ++point) {
    std::vector<Index> found = search.around(point, point + 1 + (point % 3 / 2));
    std::ranges::sort(found);
    std::vector<Index> within;
    for (Index other = 0; other < points.rows(); ++other) {
      if (squaredDistance(points[point], points[other]) <= square(radius)) within.push_back(other);
    }
    CHECK(found == within);
  }
}

}  // namespace plainfit::testing
