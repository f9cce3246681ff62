#pragma once

#include "model/model.h"

namespace plainfit {

// Hierarchical clustering: every row starts as a group, and the nearest two groups merge, again and again.
//
// Rule: the distance of two groups is that of their nearest rows (`single`), of their farthest (`complete`), or the
// mean
//   over all pairs (`average`). For `ward` it is √(2ab / (a + b)) times the distance of their means, with a and b their
//   sizes. The `heights` are those distances, over the scaled inputs. The `assignments` are the groups when `k` are
//   left.
// Ties: of equally near pairs, the one with the earliest rows merges.
// Cost: n² in time and in memory. It takes up to 5,000 rows.
ModelDescription describeHierarchical();

}  // namespace plainfit
