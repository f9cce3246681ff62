#include "base/node.h"
#include "families/families.h"
#include "families/search/genetic.h"

namespace plainfit {
namespace {

std::vector<Mistaken> wrongArithmetic(std::string_view pointer, double truth, const Value& result,
                                      const Value& /*beside*/) {
  if (!pointer.starts_with("/learned/firstChances/")) return {};
  const std::vector<double> fitnesses = numbersIn(Node(result)["learned"]["firstFitnesses"].list());
  return {{"fitness-for-chance", truth * sum(fitnesses)},
          {"equal-chances", 1 / static_cast<double>(fitnesses.size())},
          {"percent-for-share", 100 * truth}};
}

}  // namespace

Family searchFamily() {
  return {.name = "search",
          .models = {describeGenetic(), describeGeneticLine()},
          .mistakes = {"fitness-for-chance", "equal-chances"},
          .wrongArithmetic = wrongArithmetic};
}

}  // namespace plainfit
