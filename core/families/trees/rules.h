#pragma once

#include "model/model.h"

namespace plainfit {

// Rules that the learner writes. Nothing is learned: the story is how they fare on each training row.
//
// A rule is {"if": [["km", "<", 100], …], "then": answer}, and holds when all of its conditions do. For numbers it
// may have "add" in place of "then".
// Rule: the first "then" rule that holds gives the answer, or else `otherwise` does. Each "add" rule that holds adds.
// Cost: the number of conditions, a row.
ModelDescription describeRulesClassifier();
ModelDescription describeRulesRegressor();

}  // namespace plainfit
