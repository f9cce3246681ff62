#include "families/lines/descent_narration.h"

#include "model/narration.h"

namespace plainfit {

Record errorTold(LineExamples examples, const LinearFunction& line, Index example) {
  const double prediction = line(examples.x(example));
  const double truth = examples.y(example);
  return {{"row", rowRef(examples.data->train().rows[example])},
          {"sum", weightedSumFormula(line.weights, examples.x(example), line.intercept, prediction)},
          {"error", Formula().add(prediction, "−", examples.data->told(truth), "=", prediction - truth)}};
}

Record gradientTold(LineExamples examples, const LinearFunction& line, const Update& update) {
  const auto errorAt = [&](Index place) {
    return line(examples.x(update.batch[place])) - examples.y(update.batch[place]);
  };
  const Index count = update.batch.size();
  const List weights = listOf(update.gradient.weights.size(), [&](Index input) {
    Formula formula;
    formula.meanOf(count,
                   [&](Index place) { formula.add(errorAt(place), "×", examples.x(update.batch[place])[input]); });
    return formula.add("=", update.gradient.weights[input]);
  });
  Formula intercept;
  intercept.meanOf(count, [&](Index place) { intercept.add(errorAt(place)); });
  if (count > 1) intercept.add("=", update.gradient.intercept);
  return {{"weights", weights}, {"intercept", intercept}};
}

Record updateTold(LineExamples examples, const Update& update, const LinearFunction& line) {
  const auto moved = [&](double from, double slope, double to) {
    return Formula().add(from, "−", update.rate, "×", slope, "=", to);
  };
  const List weights = listOf(line.weights.size(), [&](Index input) {
    return moved(update.lineBefore.weights[input], update.gradient.weights[input], line.weights[input]);
  });
  const bool isFullBatch = update.batch.size() == examples.inputs->rows();
  return {{"rows",
           trainingRowRefs(*examples.data, update.batch.first(isFullBatch ? 0 : update.batch.size()), std::identity())},
          {"weights", weights},
          {"intercept", moved(update.lineBefore.intercept, update.gradient.intercept, line.intercept)}};
}

}  // namespace plainfit
