#pragma once

#include <vector>

#include "families/deep/floats.h"
#include "model/narration.h"

namespace plainfit::deep {

/// One unit of a dense layer as w × x + … + b = sum. Inputs that are 0 are left out.
inline Formula unitFormula(FloatView inputs, FloatView weights, Index unit) {
  const Index units = weights.size() / (inputs.size() + 1);
  std::vector<double> factors;
  std::vector<double> values;
  for (Index input = 0; input < inputs.size(); ++input) {
    if (inputs[input] == 0) continue;
    factors.push_back(weights[(input * units) + unit]);
    values.push_back(inputs[input]);
  }
  const double bias = weights[(inputs.size() * units) + unit];
  return weightedSumFormula(factors, values, bias, plainfit::dot(factors, values) + bias);
}

}  // namespace plainfit::deep
