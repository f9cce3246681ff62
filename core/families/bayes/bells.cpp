#include "families/bayes/bells.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plainfit {

namespace {

/// For each class, the mean over its training rows of what `add` adds to its totals for a row's inputs.
Matrix classMeans(const Dataset& data, const Encoder& encoder, Numbers sizes, auto add) {
  constexpr Index blockRows = 128;
  const Examples& train = data.train();
  Matrix totals(sizes.size(), encoder.size());
  for (Index first = 0; first < train.size(); first += blockRows) {
    const Matrix block = encoder.encode(train.features, first, std::min(blockRows, train.size() - first));
    for (Index row = 0; row < block.rows(); ++row) {
      const auto each = static_cast<Index>(train.targets[first + row]);
      add(each, block[row], totals[each]);
    }
  }
  for (Index each = 0; each < sizes.size(); ++each) {
    for (double& total : totals[each]) total /= sizes[each];
  }
  return totals;
}

/// Over all classes: the mean variance within a class, and that between them.
double wholeVariance(const Bells& bells, Numbers sizes, Index axis) {
  const double centre = dot(sizes, bells.means.column(axis)) / sum(sizes);
  double total = 0;
  for (Index each = 0; each < sizes.size(); ++each)
    total += sizes[each] * (bells.variances[each][axis] + square(bells.means[each][axis] - centre));
  return total / sum(sizes);
}

}  // namespace

Bells::Bells(const Dataset& data, const Encoder& unscaled) : logPeaks(data.classCount(), unscaled.size()) {
  std::vector<double> sizes(data.classCount());
  for (const double target : data.train().targets) ++sizes[static_cast<Index>(target)];
  means = classMeans(data, unscaled, sizes,
                     [](Index /*each*/, Numbers values, std::span<double> totals) { addScaled(totals, 1, values); });
  variances = classMeans(data, unscaled, sizes, [&](Index each, Numbers values, std::span<double> totals) {
    const Numbers centre = means[each];
    for (Index axis = 0; axis < values.size(); ++axis) totals[axis] += square(values[axis] - centre[axis]);
  });

  const std::vector<Input>& inputs = data.encoder().inputs();
  double largest = 0;
  for (Index axis = 0; axis < inputs.size(); ++axis)
    largest = std::max(largest, wholeVariance(*this, sizes, axis) / square(inputs[axis].spread));
  for (Index each = 0; each < sizes.size(); ++each) {
    for (Index axis = 0; axis < inputs.size(); ++axis) {
      variances[each][axis] += 1e-9 * largest * square(inputs[axis].spread);
      logPeaks[each][axis] = -std::log(2 * std::numbers::pi * variances[each][axis]) / 2;
    }
  }
}

}  // namespace plainfit
