#pragma once

#include <vector>

#include "base/formula.h"
#include "base/step.h"
#include "data/dataset.h"

namespace plainfit {

// Pieces of narration that several models share.

/// "km = 140, kg = 10" for one row's features.
Record featuresTold(const Dataset& data, Numbers features);

/// A `step.scale` for each input that is scaled.
Steps tellScaling(const Encoder* encoder, Numbers features);

/// For `step.scaling`: "(km − 15) / 385" for each input that is scaled.
Record scalingTold(const Encoder& encoder);

/// A `step.class-weight` for each class, if they are weighted.
Steps tellClassWeights(const Dataset* data);

/// The start of a formula whose value is to count `weight` times.
Formula weighted(double weight);

/// weight × −ln(chance) = loss.
Formula logLossFormula(double loss, double weight);

/// The mean of the residuals' sizes, or of their squares.
Formula meanErrorFormula(Numbers residuals, bool squared);

/// The distance between two rows' features, written out in the table's own numbers.
Formula distanceFormula(const Encoder& encoder, Numbers from, Numbers to, double distance);

/// w₁ × x₁ + w₂ × x₂ + … + b = sum.
Formula weightedSumFormula(Numbers weights, Numbers inputs, double intercept, double total);

/// The rows of the table where some training examples stand, as a message's argument.
template <typename Items, typename ExampleOf>
Value trainingRowRefs(const Dataset& data, const Items& items, ExampleOf exampleOf) {
  return listOf(items, [&](const auto& item) { return rowRef(data.train().rows[std::invoke(exampleOf, item)]); });
}

/// The same for as many of some examples as a page lights up.
Value someRowRefs(const Dataset& data, std::span<const Index> examples);

}  // namespace plainfit
