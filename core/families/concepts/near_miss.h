#pragma once

#include "model/model.h"

namespace plainfit {

// Winston's learner of structures, from examples and near misses.
//
// Rule: the first example is the concept. Each later structure is matched to it, block for block, in the way that
//   leaves the fewest differences. An example generalises: a shape climbs the hierarchy, and any other link that the
//   example lacks is dropped. A near miss specialises by its most important kind of difference: links that it lacks
//   become "must", or else links that no example had become "must not".
// Stopping: after the last structure. A structure fits if some match has every "must" and no "must not".
// Ties: of equally good matches, the one nearest to the blocks' own order wins.
// Cost: it tries all matches, of which six blocks have 720.
ModelDescription describeNearMiss();

}  // namespace plainfit
