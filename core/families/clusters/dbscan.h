#pragma once

#include "model/model.h"

namespace plainfit {

// DBSCAN: groups are stretches where the rows lie densely, whatever their shape.
//
// Rule: a row is a core if `minRows` rows, itself included, lie within `radius` of it, over the scaled inputs. Rows are
//   taken in order. A core that is in no group starts one, which takes in all rows within its reach, and so on from
//   each of those that is a core too. A row that no core reaches is noise. Left open, the radius is one that makes
//   about nine rows in ten cores.
// Ties: a row at just the radius is within it. A row on the border of two groups joins the first that reaches it.
// Cost: a search of a k-d tree for each row. It refuses a radius at which that would measure over 2,000 million
// distances.
ModelDescription describeDbscan();

}  // namespace plainfit
