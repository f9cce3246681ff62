#include "base/node.h"
#include "families/clusters/dbscan.h"
#include "families/clusters/hierarchical.h"
#include "families/clusters/k_means.h"
#include "families/families.h"

namespace plainfit {
namespace {

std::vector<WrongSetting> wrongSettings(const Value& result) {
  std::vector<WrongSetting> settings = otherCounts("wrong-k", "k", result);
  if (const auto* count = Node(result)["params"]["minRows"].value().as<double>())
    settings.push_back({"self-not-counted", "minRows", *count + 1});
  if (!hasParameter(result, "linkage")) return settings;
  for (const char* other : {"single", "complete", "average", "ward"})
    settings.push_back({"wrong-linkage", "linkage", other});
  return settings;
}

}  // namespace

Family clustersFamily() {
  return {.name = "clusters",
          .models = {describeKMeans(), describeHierarchical(), describeDbscan()},
          .mistakes = {"wrong-k", "self-not-counted", "wrong-linkage"},
          .wrongSettings = wrongSettings};
}

}  // namespace plainfit
