#include "base/random.h"
#include "client.h"

namespace plainfit::testing {

TEST_CASE("least squares leaves residuals that no feature can explain") {
  Random random(3);
  List rows;
  for (int row = 0; row < 1200; ++row) {
    rows.emplace_back(List{random.normal(), 1000 * random.normal(), 5 + random.normal(), random.normal()});
  }
  const Json learned = resultOf(experimentOn(Value(rows), "linear-regression"))["learned"];
  const std::vector<double> weights = learned["weights"].numbers();
  std::vector<double> products(4);
  for (const Value& row : rows) {
    const std::vector<double> cells = Json(row).numbers();
    double residual = cells[3] - learned["intercept"].number();
    for (Index feature = 0; feature < 3; ++feature) residual -= weights[feature] * cells[feature];
    for (Index feature = 0; feature < 3; ++feature) products[feature] += residual * cells[feature];
    products[3] += residual;
  }
  for (const double product : products) CHECK_THAT(product, near(0, 1e-7));
}

TEST_CASE("a dependent column is named with its sources") {
  const Json rows =
      "[[1, 5, 2, 3, 1], [2, 1, 7, 9, 4], [4, 4, 1, 5, 2], [3, 9, 3, 6, 8], [8, 2, 2, 10, 5], [6, 6, 5, 11, 7]]";
  const Json notice = resultOf(experimentOn(rows, "linear-regression"))["notices/0"];
  CHECK(notice["code"].text() == "notice.dependent-column");
  CHECK(notice["args/column"] == R"({"column": "x3"})");
  CHECK(notice["args/sources"] == R"([{"column": "x0"}, {"column": "x2"}])");
}

TEST_CASE("a nominal feature gives each label its own mean, and no complaint") {
  const Json rows = R"([["a", 1], ["a", 3], ["b", 10], ["c", 20], ["c", 40]])";
  const Json result = resultOf(experimentOn(rows, "linear-regression").with("queries", R"([["a"], ["b"], ["c"]])"));
  CHECK_THAT(result["predictions/0"].number(), near(2));
  CHECK_THAT(result["predictions/1"].number(), near(10));
  CHECK_THAT(result["predictions/2"].number(), near(30));
  CHECK(result["notices"] == "[]");
}

TEST_CASE("a polynomial's weights are in the table's units") {
  const Json learned = resultOf(
      experimentOn("[[0, 1], [1, 2], [2, 9], [3, 22], [5, 66]]", "linear-regression", R"({"degree": 2})"))["learned"];
  CHECK_THAT(learned["weights/0"].number(), near(-2));
  CHECK_THAT(learned["weights/1"].number(), near(3));
  CHECK_THAT(learned["intercept"].number(), near(1));
}

}  // namespace plainfit::testing
