#include "families/lines/descent.h"

#include <cmath>

#include "families/lines/descent_narration.h"

namespace plainfit {

Steps descendOnce(LineExamples examples, double largestError, Update* update, LinearFunction* line) {
  LinearFunction& gradient = update->gradient;
  gradient.weights.assign(line->weights.size(), 0);
  gradient.intercept = 0;
  update->errors.clear();

  // ∂/∂w = mean((ŷ − y)·x), and ∂/∂b = mean(ŷ − y).
  for (const Index example : update->batch) {
    const double error = (*line)(examples.x(example)) - examples.y(example);
    if (!(std::abs(error) <= largestError)) co_return;
    update->errors.push_back(error);
    gradient.add(error / static_cast<double>(update->batch.size()), examples.x(example));
    co_yield Step(Level::detail, "step.descent.error", [&] { return errorTold(examples, *line, example); });
  }
  co_yield Step(Level::detail, "step.descent.gradient", [&] { return gradientTold(examples, *update); });

  update->lineBefore = *line;
  for (Index input = 0; input < line->weights.size(); ++input)
    line->weights[input] -= update->rate * gradient.weights[input];
  line->intercept -= update->rate * gradient.intercept;
}

}  // namespace plainfit
