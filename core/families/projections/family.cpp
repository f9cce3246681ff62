#include "base/node.h"
#include "families/families.h"
#include "families/projections/pca.h"

namespace plainfit {
namespace {

std::vector<Mistaken> wrongArithmetic(std::string_view pointer, double truth, const Value& result,
                                      const Value& /*beside*/) {
  const Node learned = Node(result)["learned"];
  const std::string_view last = pointer.substr(pointer.rfind('/') + 1);
  for (Index each = 0; each < learned["variances"].list().size(); ++each) {
    if (last != std::to_string(each)) continue;
    if (pointer.starts_with("/learned/varianceShares"))
      return {{"variance-for-share", learned["variances"].list()[each]}, {"percent-for-share", 100 * truth}};
    const std::vector<double> means = numbersIn(learned["means"].list());
    const std::vector<double> direction = numbersIn(learned["components"].items()[each].list());
    if (pointer.starts_with("/projections") && means.size() == direction.size())
      return {{"no-centring", truth + dot(means, direction)}};
  }
  return {};
}

}  // namespace

Family projectionsFamily() {
  return {.name = "projections",
          .models = {describePca()},
          .mistakes = {"variance-for-share", "no-centring"},
          .wrongArithmetic = wrongArithmetic};
}

}  // namespace plainfit
