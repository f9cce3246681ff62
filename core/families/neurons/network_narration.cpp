#include "families/neurons/network_narration.h"

#include <array>
#include <cmath>

#include "model/chances.h"
#include "model/narration.h"

namespace plainfit {
namespace {

/// Layers and units count from 1 in a step, and the inputs are layer 0.
Record placeOf(Index layer, Index unit) { return {{"layer", layer}, {"unit", unit + 1}}; }

Record unitTold(const NetworkPass& told, Index layer, Index unit) {
  std::vector<double> weights = told.layers->weights()[layer - 1].column(unit);
  const double bias = weights.back();
  weights.pop_back();
  const Numbers from = told.pass.values[layer - 1][0];
  const double total = dot(weights, from) + bias;

  constexpr std::array names{"tanh", "max", "σ"};
  Formula value;
  value.add(names.at(static_cast<Index>(told.layers->activation())), "(");
  if (told.layers->activation() == Activation::relu) value.add(0, ";");
  value.add(total, ")", "=", told.pass.values[layer][0][unit]);

  Record facts = placeOf(layer, unit);
  facts.add({"sum", weightedSumFormula(weights, from, bias, total)});
  if (layer < told.layers->weights().size()) facts.add({"value", value});
  return facts;
}

Record deltaTold(const NetworkPass& told, Index layer, Index unit) {
  const Numbers weights = told.layers->weights()[layer][unit];
  const Numbers after = told.pass.deltas[layer + 1][0];
  Formula formula;
  formula.add("(").series(after.size(), "+", [&](Index next) { formula.add(weights[next], "×", after[next]); });
  formula.add(")", "×", derivativeOf(told.layers->activation(), told.pass.values[layer][0][unit]), "=",
              told.pass.deltas[layer][0][unit]);
  Record facts = placeOf(layer, unit);
  facts.add({"sum", formula});
  return facts;
}

Record gradientTold(const NetworkPass& told, Index layer, Index unit) {
  const double blame = told.pass.deltas[layer][0][unit];
  const Numbers from = told.pass.values[layer - 1][0];
  const Matrix& gradient = told.gradient[layer - 1];
  const List slopes = listOf(
      from.size(), [&](Index input) { return Formula().add(blame, "×", from[input], "=", gradient[input][unit]); });
  const double weight = told.layers->weights()[layer - 1][0][unit];
  Record facts = placeOf(layer, unit);
  facts.append({{"slopes", slopes},
                {"update", Formula().add(weight, "−", told.rate, "×", gradient[0][unit], "=",
                                         weight - (told.rate * gradient[0][unit]))}});
  return facts;
}

Steps tellForward(const NetworkPass* told) {
  const std::vector<Matrix>& values = told->pass.values;
  co_yield Step(Level::example, "step.network.inputs", [&] {
    const List inputs = listOf(told->inputs->size(),
                               [&](Index input) { return told->inputs->name(input).add("=", values[0][0][input]); });
    return Record{{"layer", 0}, {"values", inputs}};
  });
  for (Index layer = 1; layer < values.size(); ++layer) {
    const bool isOutput = layer + 1 == values.size();
    for (Index unit = 0; unit < values[layer].columns(); ++unit) {
      co_yield Step(isOutput ? Level::example : Level::detail, isOutput ? "step.network.output" : "step.network.unit",
                    [&] { return unitTold(*told, layer, unit); });
    }
    if (isOutput) break;
    co_yield Step(Level::example, "step.network.layer",
                  [&] { return Record{{"layer", layer}, {"values", listOf(values[layer][0])}}; });
  }
}

Steps tellAnswer(const NetworkPass* told) {
  const Dataset& data = *told->data;
  const Numbers outputs = told->pass.values.back()[0];
  if (data.classCount() == 0) {
    co_yield Step(Level::epoch, "step.network.number", [&] {
      return Record{{"sum", Formula().add(outputs[0], "×", told->target.spread, "+", told->target.offset, "=",
                                          data.told(told->answer.values[0]))}};
    });
    co_return;
  }
  co_yield tellChances(&data, std::vector<double>(outputs.begin(), outputs.end()));
  co_yield Step(Level::epoch, "step.likeliest", [&] { return likeliestTold(data, told->answer); });
}

Record outputDeltasTold(const NetworkPass& told) {
  const Numbers deltas = told.pass.deltas.back()[0];
  const bool hasClasses = told.data->classCount() > 0;
  const double weight = told.data->weightOf(told.query.truth);
  const List sums = listOf(deltas.size(), [&](Index output) {
    const double given =
        hasClasses ? told.pass.chances[0][deltas.size() == 1 ? 1 : output] : told.pass.values.back()[0][0];
    const double wanted = hasClasses ? std::round(given - (deltas[output] / weight)) : given - deltas[output];
    if (weight != 1) return weighted(weight).add("(", given, "−", wanted, ")", "=", deltas[output]);
    return Formula().add(given, "−", wanted, "=", deltas[output]);
  });
  return {
      {"layer", told.pass.values.size() - 1},
      {"truth", told.data->told(told.query.truth)},
      {"loss", hasClasses ? logLossFormula(told.loss, weight) : Formula().add(deltas[0], "²", "/", 2, "=", told.loss)},
      {"blames", sums}};
}

Steps tellBackward(const NetworkPass* told) {
  co_yield Step(Level::epoch, "step.network.loss", [&] { return outputDeltasTold(*told); });
  const Index last = told->pass.values.size() - 1;
  for (Index layer = last; layer > 0; --layer) {
    const Numbers deltas = told->pass.deltas[layer][0];
    for (Index unit = 0; unit < deltas.size(); ++unit) {
      if (layer < last)
        co_yield Step(Level::detail, "step.network.blame", [&] { return deltaTold(*told, layer, unit); });
      co_yield Step(Level::detail, "step.network.gradient", [&] { return gradientTold(*told, layer, unit); });
    }
    if (layer == last) continue;
    co_yield Step(Level::example, "step.network.blames",
                  [&] { return Record{{"layer", layer}, {"values", listOf(deltas)}}; });
  }
}

}  // namespace

Steps tellNetwork(NetworkPass told) {
  co_yield Step(Level::example, "step.query", [&] { return featuresTold(*told.data, told.query.features); });
  if (!std::isfinite(told.answer.values[0])) {
    co_yield Step(Level::epoch, "step.too-far", [] { return Record{}; });
    co_return;
  }
  co_yield tellScaling(&told.data->encoder(), told.query.features);
  co_yield tellForward(&told);
  co_yield tellAnswer(&told);
  if (told.gradient.empty()) co_return;
  co_yield tellBackward(&told);
}

}  // namespace plainfit
