#include <cmath>
#include <numbers>

#include "base/node.h"
#include "families/families.h"
#include "families/trees/adaboost.h"
#include "families/trees/boosting.h"
#include "families/trees/forest.h"
#include "families/trees/rules.h"
#include "families/trees/tree.h"

namespace plainfit {
namespace {

std::vector<WrongSetting> wrongSettings(const Value& result) {
  if (hasParameter(result, "trees")) return {{"one-tree", "trees", 1}};
  if (hasParameter(result, "learningRate")) return {{"no-rate", "learningRate", 1}};
  return {};
}

std::vector<Mistaken> wrongArithmetic(std::string_view pointer, double truth, const Value& result,
                                      const Value& /*beside*/) {
  const Node learned = Node(result)["learned"];
  if (pointer.starts_with("/learned/says/")) return {{"half-say", truth / 2}, {"no-logarithm", std::exp(truth)}};
  if (const auto* start = learned["start"].value().as<double>();
      start != nullptr && pointer.starts_with("/predictions"))
    return {{"no-start", truth - *start}};
  if (!pointer.starts_with("/learned/rootGains/")) return {};
  std::vector<Mistaken> made{
      {"impurity-for-gain", *learned["nodes"].items().front()["impurity"].value().as<double>() - truth}};
  if (Node(result)["params"]["criterion"].value() == "entropy")
    made.push_back({"natural-logarithm", truth * std::numbers::ln2});
  return made;
}

}  // namespace

Family treesFamily() {
  return {.name = "trees",
          .models = {describeRulesClassifier(), describeRulesRegressor(), describeTreeClassifier(),
                     describeTreeRegressor(), describeForestClassifier(), describeForestRegressor(), describeAdaBoost(),
                     describeBoostingClassifier(), describeBoostingRegressor()},
          .mistakes = {"unweighted-sides", "natural-logarithm", "impurity-for-gain", "one-tree", "half-say",
                       "no-logarithm", "no-start"},
          .wrongSettings = wrongSettings,
          .wrongArithmetic = wrongArithmetic};
}

}  // namespace plainfit
