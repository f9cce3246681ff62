#include <algorithm>

#include "base/node.h"
#include "families/bayes/gaussian.h"
#include "families/bayes/text.h"
#include "families/families.h"

namespace plainfit {
namespace {

/// A class whose rows agree in a feature has only the small variance that is added to every one.
bool hasNoSpread(const Value& result) {
  std::vector<std::vector<double>> ofFeatures;
  for (const Node& each : Node(result)["learned"]["variances"].items()) {
    const std::vector<double> own = numbersIn(each.list());
    ofFeatures.resize(own.size());
    for (Index feature = 0; feature < own.size(); ++feature) ofFeatures[feature].push_back(own[feature]);
  }
  return std::ranges::any_of(ofFeatures, [](const std::vector<double>& variances) {
    const auto [least, most] = std::ranges::minmax(variances);
    return least <= 1e-6 * most || least == most;
  });
}

}  // namespace

Family bayesFamily() {
  return {.name = "bayes", .models = {describeGaussianBayes(), describeTextBayes()}, .isDegenerate = hasNoSpread};
}

}  // namespace plainfit
