#include "families/lines/school_formula.h"

#include <utility>

#include "base/formula.h"

namespace plainfit {

Record meanTold(const Column& column, Numbers values) {
  Formula formula;
  formula.meanOf(values.size(), [&](Index row) { formula.add(column.told(values[row])); });
  formula.add("=", column.told(mean(values)));
  return {{"column", columnRef(column.name)}, {"sum", formula}};
}

Steps tellSlope(const Dataset* data, const Input* input) {
  const Examples& train = data->train();
  const double meanTarget = data->typicalTarget();
  std::vector<double> xs(train.size());
  for (Index row = 0; row < train.size(); ++row) xs[row] = input->unscaled(train.features[row]);
  const Column asNumbers{.name = input->column->name};
  co_yield Step(Level::epoch, "step.squares.mean", [&] { return meanTold(asNumbers, xs); });
  double products = 0;
  double squares = 0;
  const auto offsetsOf = [&](Index row) { return std::pair{xs[row] - input->offset, train.targets[row] - meanTarget}; };
  for (Index row = 0; row < xs.size(); ++row) {
    const auto [dx, dy] = offsetsOf(row);
    products += dx * dy;
    squares += dx * dx;
  }
  co_yield Step(Level::example, "step.squares.row", xs.size(), [&](Index row) {
    const auto [dx, dy] = offsetsOf(row);
    return Record{{"row", rowRef(train.rows[row])},
                  {"dx", dx},
                  {"dy", dy},
                  {"product", Formula().add(dx, "×", dy, "=", dx * dy)},
                  {"square", Formula().add(dx, "²", "=", dx * dx)}};
  });
  co_yield Step(Level::epoch, "step.squares.slope",
                [&] { return Record{{"sum", Formula().add(products, "/", squares, "=", products / squares)}}; });
}

}  // namespace plainfit
