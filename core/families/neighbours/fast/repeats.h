#pragma once

#include <vector>

#include "data/dataset.h"

namespace plainfit {

/// The training examples that can decide an answer, in their own order. Of those on one spot, the k nearest are always
/// the first k. Whether a tie mattered depends on the first k + 1 of each class there, or on one with another number.
/// Without the rest, a search among repeated values takes no longer than any other.
std::vector<Index> withoutSurplusRepeats(const Dataset& data, const Matrix& points, Index k);

}  // namespace plainfit
