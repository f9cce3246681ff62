#pragma once

#include <span>
#include <string>
#include <vector>

#include "data/table.h"

namespace plainfit {

/// For the result: a column's `count` of values and its `missing` cells in these rows, with the figures of its numbers,
/// or how many `distinct` labels it has and the `counts` of the 1,000 commonest.
Record summarise(const Column& column, std::span<const Index> rows);

struct ClassRows {
  std::string key;
  std::vector<Index> rows;
};

/// The rows of each of the target's values. None if there are more than 12 of those, or if they are numbers that hardly
/// recur.
std::vector<ClassRows> rowsByClass(const Column& target, std::span<const Index> rows);

}  // namespace plainfit
