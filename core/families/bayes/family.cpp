#include <algorithm>

#include "base/node.h"
#include "families/bayes/gaussian.h"
#include "families/bayes/text.h"
#include "families/families.h"

namespace plainfit {
namespace {

/// A class whose rows agree in a feature has only the small variance that is added to every one.
bool hasNoSpread(const Value& result) {
  const std::vector<Node> classes = Node(result)["learned"]["variances"].items();
  for (Index feature = 0; !classes.empty() && feature < classes.front().list().size(); ++feature) {
    std::vector<double> variances;
    variances.reserve(classes.size());
    for (const Node& each : classes) variances.push_back(numbersIn(each.list())[feature]);
    if (std::ranges::min(variances) <= 1e-6 * std::ranges::max(variances)) return true;
    if (std::ranges::min(variances) == std::ranges::max(variances)) return true;
  }
  return false;
}

}  // namespace

Family bayesFamily() {
  return {.name = "bayes", .models = {describeGaussianBayes(), describeTextBayes()}, .isDegenerate = hasNoSpread};
}

}  // namespace plainfit
