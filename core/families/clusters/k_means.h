#pragma once

#include "model/model.h"

namespace plainfit {

// k-means (Lloyd's algorithm).
//
// Objective: the inertia, which is the sum of squared distances from the rows to their centres, over the scaled inputs.
// Rule: start from `centres`, or by k-means++: each next centre is a row drawn with a chance in proportion to its
//   squared distance from the centres so far. Then assign each row to its nearest centre, move each centre to the mean
//   of its rows, and repeat. A centre with no rows moves to the row that is farthest from its own centre.
// Stopping: when no assignment changes, or after `rounds`.
// Ties: of equally near centres, the first wins.
// Cost: n·k·d a round.
ModelDescription describeKMeans();

}  // namespace plainfit
