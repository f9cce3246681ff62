#pragma once

#include "base/matrix.h"
#include "base/node.h"
#include "data/table.h"

namespace plainfit {

/// Reads `table`, `features`, `target`, `filter` and `groupBy` of an experiment. Columns that it does not use are not
/// checked.
///
/// The cells come as `table.rows`, or, to spare large tables the trip through JSON, packed: `bulk` holds them column
/// after column with NaN for a missing cell, and `table.packed` has for each column null if those are its numbers, or
/// the list of values that they point into.
Table readTable(const Node& experiment, const SharedNumbers& bulk, bool readsWords);

/// Whether each packed cell is missing or a position in a list of this length.
bool arePositions(Numbers cells, Index count);

}  // namespace plainfit
