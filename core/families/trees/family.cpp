#include "families/families.h"
#include "families/trees/rules.h"
#include "families/trees/tree.h"

namespace plainfit {

Family treesFamily() {
  return {.name = "trees",
          .models = {describeRulesClassifier(), describeRulesRegressor(), describeTreeClassifier(),
                     describeTreeRegressor()},
          .mistakes = {"unweighted-sides", "natural-logarithm"}};
}

}  // namespace plainfit
