#include "model/linear_function.h"

#include <algorithm>

#include "model/narration.h"

namespace plainfit {

List LinearFunction::listed() const {
  List numbers = listOf(weights);
  numbers.add(intercept);
  return numbers;
}

LinearFunction LinearFunction::orLastOf(const std::vector<List>& answers) const {
  if (answers.empty()) return *this;
  const std::vector<double> numbers = numbersIn(answers.back());
  return {.weights = {numbers.begin(), numbers.end() - 1}, .intercept = numbers.back()};
}

List LinearFunction::listedAfter(double rate, const LinearFunction& change, Slip slip) const {
  LinearFunction after = *this;
  addScaled(after.weights, rateWith(slip, rate), change.weights);
  if (slip != "no-intercept") after.intercept += rateWith(slip, rate) * change.intercept;
  return after.listed();
}

DrillPart LinearFunction::partFrom(const LinearFunction& before, const Encoder& encoder, Message question) const {
  List names = listOf(encoder.inputs(), [](const Input& input) { return Formula().add("w", "[", input.ref(), "]"); });
  names.add("b");
  return {{"drill.weights", {{"weights", listOf(before.weights)}, {"intercept", before.intercept}}},
          std::move(question),
          names,
          listed()};
}

LinearFunction LinearFunction::inTableUnits(const Encoder& encoder) const {
  LinearFunction unscaled = *this;
  for (Index input = 0; input < weights.size(); ++input) {
    unscaled.weights[input] /= encoder.inputs()[input].spread;
    unscaled.intercept -= unscaled.weights[input] * encoder.inputs()[input].offset;
  }
  return unscaled;
}

LinearFunction LinearFunction::inScaledUnits(const Encoder& encoder) const {
  LinearFunction scaled = *this;
  for (Index input = 0; input < weights.size(); ++input) {
    scaled.weights[input] *= encoder.inputs()[input].spread;
    scaled.intercept += weights[input] * encoder.inputs()[input].offset;
  }
  return scaled;
}

Record LinearFunction::reported(const Encoder& encoder) const {
  const LinearFunction unscaled = inTableUnits(encoder);
  std::vector<double> all(encoder.placeCount());
  for (Index input = 0; input < weights.size(); ++input) all[encoder.inputs()[input].place] = unscaled.weights[input];
  return {{"weights", listOf(all)}, {"intercept", unscaled.intercept}};
}

Terms LinearFunction::namedTerms(const Encoder& encoder) const {
  const LinearFunction unscaled = inTableUnits(encoder);
  Terms terms{.weights = unscaled.weights, .intercept = unscaled.intercept};
  for (const Input& input : encoder.inputs()) terms.factors.push_back({"×", input.ref()});
  return terms;
}

Formula LinearFunction::equation(const Encoder& encoder, const Value& result, double negligible) const {
  Terms terms = namedTerms(encoder);
  if (std::abs(terms.intercept) <= std::max(negligible, 1e-13 * length())) terms.intercept = 0;
  Formula formula;
  terms.writeInto(formula.add(result, "="));
  // The scaled function's length is about the size of its values.
  return formula.allowForCancelling(std::abs(terms.intercept), length());
}

void Terms::writeInto(Formula& formula) const {
  if (!weights.empty()) {
    formula.series(weights.size(), "+", [&](Index term) {
      formula.add(weights[term]);
      for (const Value& token : factors[term]) formula.add(token);
    });
    formula.add("+");
  }
  formula.add(intercept);
}

Record weightTable(const Dataset& data, const Encoder& encoder, std::span<const Terms> sums, const List& results) {
  const Terms& first = sums.front();
  const List names = listOf(first.factors, [](const List& factors) {
    Formula name;
    for (const Value& token : std::span(factors).subspan(1)) name.add(token);
    return name;
  });
  const bool hasEffects = sums.size() == 1 && first.weights.size() == encoder.size();
  const List effects = listOf(hasEffects ? encoder.size() : 0, [&](Index term) -> Value {
    const Input& input = encoder.inputs()[term];
    const double move = input.label ? 1 : data.spreads()[input.feature].deviation;
    return Formula().add(first.weights[term], "×", move, "=", first.weights[term] * move);
  });
  const List listed = listOf(
      sums, [](const Terms& sum) { return Record{{"weights", listOf(sum.weights)}, {"intercept", sum.intercept}}; });
  return {{"names", names}, {"results", results}, {"sums", listed}, {"effects", effects}};
}

Steps explainLine(const Dataset* data, const Encoder& encoder, const LinearFunction& line, Query query) {
  const LinearFunction unscaled = line.inTableUnits(encoder);
  const double prediction = line(encoder.encode(query.features));
  Terms terms{.weights = unscaled.weights, .intercept = unscaled.intercept};
  for (const Input& input : encoder.inputs())
    terms.factors.push_back({"×", input.told(input.unscaled(query.features))});
  Formula sum;
  terms.writeInto(sum);
  return explainRegression(data, std::move(query), sum, prediction);
}

Steps explainRegression(const Dataset* data, Query query, Formula sum, double prediction) {
  co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data, query.features); });
  if (!std::isfinite(prediction)) {
    co_yield Step(Level::epoch, "step.too-far", [] { return Record{}; });
    co_return;
  }
  for (Index feature = 0; feature < query.features.size(); ++feature) {
    const Column& column = data->table().features[feature];
    const double min = data->spreads()[feature].min;
    const double max = data->spreads()[feature].max;
    if (column.type != ColumnType::number || (query.features[feature] >= min && query.features[feature] <= max))
      continue;
    const Record facts{{"column", columnRef(column.name)}, {"min", column.told(min)}, {"max", column.told(max)}};
    co_yield Step(Level::epoch, "step.line.outside", [&] { return Record(facts); });
  }
  sum.add("=", data->told(prediction));
  co_yield Step(Level::epoch, "step.line.predict", [&] { return Record{{"sum", sum}}; });
  if (isMissing(query.truth)) co_return;
  co_yield Step(Level::epoch, "step.line.error", [&] {
    const Value error = data->told(query.truth - prediction);
    return Record{{"sum", Formula().add(data->told(query.truth), "−", data->told(prediction), "=", error)}};
  });
}

}  // namespace plainfit
