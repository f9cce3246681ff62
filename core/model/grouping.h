#pragma once

#include <vector>

#include "data/dataset.h"

namespace plainfit {

/// For `Model::assignments`: from any number for each training example's group, or `missing`, to a number for each row
/// of the table. The groups are numbered in the order of their first rows.
std::vector<double> numberedGroups(const Dataset& data, Numbers groups);

/// How many rows each of those groups has.
List groupSizes(Numbers numbered);

}  // namespace plainfit
