#include "model/narration.h"

#include <algorithm>
#include <cmath>

namespace plainfit {

Record featuresTold(const Dataset& data, Numbers features) {
  const std::vector<Column>& columns = data.table().features;
  const List values = listOf(columns.size(), [&](Index feature) {
    return Formula().add(columnRef(columns[feature].name), "=", columns[feature].told(features[feature]));
  });
  return {{"values", values}};
}

Steps tellScaling(const Encoder* encoder, Numbers features) {
  for (const Input& input : encoder->inputs()) {
    if (!input.isScaled()) continue;
    co_yield Step(Level::example, "step.scale", [&] {
      const Formula formula = Formula().add("(", input.told(input.unscaled(features)), "−", input.told(input.offset),
                                            ")", "/", input.told(input.spread), "=", input.scaled(features));
      return Record{{"column", input.ref()}, {"sum", formula}};
    });
  }
}

Record scalingTold(const Encoder& encoder) {
  List inputs;
  for (const Input& input : encoder.inputs()) {
    if (input.isScaled())
      inputs.add(Formula().add("(", input.ref(), "−", input.told(input.offset), ")", "/", input.told(input.spread)));
  }
  return {{"inputs", inputs}};
}

Steps tellClassWeights(const Dataset* data) {
  const Numbers weights = data->classWeights();
  for (Index each = 0; each < weights.size(); ++each) {
    co_yield Step(Level::epoch, "step.class-weight", [&] {
      const auto classNumber = static_cast<double>(each);
      const auto size = std::ranges::count(data->train().targets, classNumber);
      return Record{{"class", data->told(classNumber)},
                    {"sum", Formula().add(data->train().size(), "/", "(", weights.size(), "×", Value(size), ")", "=",
                                          weights[each])}};
    });
  }
}

Value someRowRefs(const Dataset& data, std::span<const Index> examples) {
  constexpr Index mostLit = 400;
  return trainingRowRefs(data, examples.first(std::min(examples.size(), mostLit)), std::identity());
}

Formula weighted(double weight) { return weight == 1 ? Formula() : Formula().add(weight, "×"); }

Formula logLossFormula(double loss, double weight) {
  return weighted(weight).add("−ln", "(", std::exp(-loss / weight), ")", "=", loss);
}

Formula distanceFormula(const Encoder& encoder, Numbers from, Numbers to, double distance) {
  std::vector<const Input*> inputs;
  for (const Input& input : encoder.inputs()) {
    // Most pixels and labels are 0 in both rows, and would crowd out the terms that count.
    if ((!input.label && !input.pixel) || input.unscaled(from) + input.unscaled(to) > 0) inputs.push_back(&input);
  }
  Formula formula;
  formula.add("√", "(").series(inputs.size(), "+", [&](Index term) {
    const Input& input = *inputs[term];
    if (input.spread != 1) formula.add("(");
    formula.add("(", input.told(input.unscaled(from)), "−", input.told(input.unscaled(to)), ")");
    if (input.spread != 1) formula.add("/", input.told(input.spread), ")");
    formula.add("²");
  });
  return formula.add(")", "=", distance);
}

Formula weightedSumFormula(Numbers weights, Numbers inputs, double intercept, double total) {
  Formula formula;

  formula.series(weights.size(), "+", [&](Index term) { formula.add(weights[term], "×", inputs[term]); });
  return formula.add("+", intercept, "=", total);
}

Formula meanErrorFormula(Numbers residuals, bool squared) {
  double total = 0;
  for (const double residual : residuals) total += squared ? square(residual) : std::abs(residual);
  Formula formula;
  formula.meanOf(residuals.size(), [&](Index row) {
    formula.add(squared ? residuals[row] : std::abs(residuals[row]));
    if (squared) formula.add("²");
  });
  return formula.add("=", total / static_cast<double>(residuals.size()));
}

}  // namespace plainfit
