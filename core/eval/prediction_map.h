#pragma once

#include <vector>

#include "eval/run.h"

namespace plainfit {

/// One feature, sampled at the centres of `count` equal cells between two values.
struct MapAxis {
  Index feature = 0;
  double from = 0;
  double to = 0;
  Index count = 1;
};

/// The features of every cell of a grid, with the first axis varying fastest and the other features `held`.
/// On the axis of a column of labels, each cell takes the nearest label.
Matrix gridOfFeatures(const Table& table, const std::vector<MapAxis>& axes, Numbers held);

}  // namespace plainfit
