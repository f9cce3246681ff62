#include "base/node.h"
#include "families/families.h"
#include "families/neighbours/knn.h"

namespace plainfit {
namespace {

std::vector<WrongSetting> wrongSettings(const Value& result) {
  std::vector<WrongSetting> settings = otherCounts("wrong-k", "k", result);
  settings.push_back({"no-weights", "weights", "uniform"});
  return settings;
}

std::vector<Mistaken> wrongArithmetic(std::string_view pointer, double truth, const Value& result,
                                      const Value& /*beside*/) {
  if (pointer.starts_with("/distances")) return {{"squared-distance", truth * truth}};
  const bool isMean = pointer.starts_with("/predictions") && !Node(result)["labels"].isGiven();
  if (isMean) return {{"sum-for-mean", truth * Node(result)["params"]["k"].number(1, largestNumber)}};
  return {};
}

}  // namespace

Family neighboursFamily() {
  return {.name = "neighbours",
          .models = {describeKnnClassifier(), describeKnnRegressor()},
          .mistakes = {"wrong-k", "no-weights", "squared-distance"},
          .wrongSettings = wrongSettings,
          .wrongArithmetic = wrongArithmetic};
}

}  // namespace plainfit
