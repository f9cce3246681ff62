#pragma once

#include "model/model.h"

namespace plainfit {

// A version space: all hypotheses that fit the examples, held as its most specific ones, S, and its most general, G.
//
// Rule: a positive example widens each member of S as little as covers it, and drops the members of G that miss it. A
//   negative example narrows each member of G as little as leaves it out, and drops the members of S that cover it. A
//   changed hypothesis is kept only if it fits all earlier examples and no other makes it needless. `direction` keeps
//   only S, only G, or both (candidate elimination).
// Stopping: after the last row, or when a boundary is empty: then the space has collapsed.
// Ties: where the hypotheses disagree on a query, there is no prediction.
// Cost: G can grow exponentially, so a boundary of more than 1,000 is refused.
ModelDescription describeVersionSpace();

}  // namespace plainfit
