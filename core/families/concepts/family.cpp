#include "base/node.h"
#include "families/concepts/bit_patterns.h"
#include "families/concepts/cobweb.h"
#include "families/concepts/explanation_based.h"
#include "families/concepts/near_miss.h"
#include "families/concepts/version_space.h"
#include "families/families.h"

namespace plainfit {
namespace {

std::vector<Mistaken> wrongArithmetic(std::string_view pointer, double truth, const Value& result,
                                      const Value& /*beside*/) {
  const Node learned = Node(result)["learned"];
  if (pointer == "/learned/utility") return {{"utility-not-divided", truth * *learned["classes"].value().as<double>()}};
  if (pointer == "/learned/conditions")
    return {{"kept-idle-facts", learned["usedFacts"].list().size() + learned["idleFacts"].list().size()}};
  return {};
}

}  // namespace

Family conceptsFamily() {
  return {.name = "concepts",
          .models = {describeVersionSpace(), describeBitPatterns(), describeNearMiss(), describeCobweb(),
                     describeExplanationBased()},
          .mistakes = {"swapped-boundaries", "utility-not-divided", "kept-idle-facts"},
          .wrongArithmetic = wrongArithmetic};
}

}  // namespace plainfit
