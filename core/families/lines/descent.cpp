#include "families/lines/descent.h"

#include <cmath>

#include "families/lines/descent_narration.h"

namespace plainfit {

namespace {

/// ∂/∂w = mean((ŷ − y)·x), and ∂/∂b = mean(ŷ − y). Gives how many examples came before an error that is too large.
Index findGradient(LineExamples examples, double largestError, const LinearFunction& line, Update& update) {
  const Index count = update.batch.size();
  if (examples.surface != nullptr) {
    update.gradient = examples.surface->gradientAt(line);
    return count;
  }
  update.gradient.weights.assign(line.weights.size(), 0);
  update.gradient.intercept = 0;
  for (Index place = 0; place < count; ++place) {
    const Index example = update.batch[place];
    const double error = line(examples.x(example)) - examples.y(example);
    if (!(std::abs(error) <= largestError)) return place;
    update.gradient.add(error / static_cast<double>(count), examples.x(example));
  }
  return count;
}

}  // namespace

Steps descendOnce(LineExamples examples, double largestError, Update* update, LinearFunction* line) {
  const LinearFunction& gradient = update->gradient;
  const Index measured = findGradient(examples, largestError, *line, *update);
  if (measured > 0)
    co_yield Step(Level::detail, "step.descent.error", measured,
                  [&](Index place) { return errorTold(examples, *line, update->batch[place]); });
  update->isDone = measured == update->batch.size();
  if (!update->isDone) co_return;
  co_yield Step(Level::detail, "step.descent.gradient", [&] { return gradientTold(examples, *line, *update); });

  update->lineBefore = *line;
  for (Index input = 0; input < line->weights.size(); ++input)
    line->weights[input] -= update->rate * gradient.weights[input];
  line->intercept -= update->rate * gradient.intercept;
}

}  // namespace plainfit
