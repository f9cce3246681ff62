#include <algorithm>

#include "base/node.h"
#include "families/bayes/gaussian.h"
#include "families/bayes/labels.h"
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

bool countsLabels(const Value& result) { return Node(result)["learned"]["counts"].value().as<Record>() != nullptr; }

std::vector<WrongSetting> wrongSettings(const Value& result) {
  if (!countsLabels(result)) return {};
  return {{"no-smoothing", "alpha", 0}};
}

/// Without the priors, each class's chance is as it was over its prior, shared out anew.
std::vector<Mistaken> wrongArithmetic(std::string_view pointer, double truth, const Value& result,
                                      const Value& beside) {
  if (!countsLabels(result) || !pointer.starts_with("/probabilities")) return {};
  const std::vector<double> priors = numbersIn(Node(result)["learned"]["priors"].list());
  const Record& chances = Node(beside).record();
  double own = truth;
  double total = 0;
  for (Index each = 0; each < priors.size(); ++each) {
    const double without = *chances[each].value.as<double>() / priors[each];
    total += without;
    if (pointer.ends_with("/" + chances[each].name)) own = without;
  }
  return {{"no-prior", own / total}};
}

}  // namespace

Family bayesFamily() {
  return {.name = "bayes",
          .models = {describeGaussianBayes(), describeLabelBayes(), describeTextBayes()},
          .mistakes = {"no-smoothing", "no-prior"},
          .wrongSettings = wrongSettings,
          .wrongArithmetic = wrongArithmetic,
          .isDegenerate = hasNoSpread};
}

}  // namespace plainfit
