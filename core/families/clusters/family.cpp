#include "families/clusters/k_means.h"
#include "families/families.h"

namespace plainfit {
namespace {

std::vector<WrongSetting> wrongSettings(const Value& result) { return otherCounts("wrong-k", "k", result); }

}  // namespace

Family clustersFamily() {
  return {.name = "clusters", .models = {describeKMeans()}, .mistakes = {"wrong-k"}, .wrongSettings = wrongSettings};
}

}  // namespace plainfit
