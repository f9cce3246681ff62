#include "base/node.h"
#include "families/families.h"
#include "families/margins/svm.h"

namespace plainfit {
namespace {

std::vector<Mistaken> wrongArithmetic(std::string_view pointer, double truth, const Value& result,
                                      const Value& /*beside*/) {
  if (pointer == "/learned/width") return {{"half-street", truth / 2}};
  const auto* intercept = Node(result)["learned"]["intercept"].value().as<double>();
  if (intercept == nullptr || !pointer.starts_with("/margins")) return {};
  return {{"no-intercept", truth - *intercept}};
}

}  // namespace

Family marginsFamily() {
  return {
      .name = "margins", .models = {describeSvm()}, .mistakes = {"half-street"}, .wrongArithmetic = wrongArithmetic};
}

}  // namespace plainfit
