#pragma once

#include <vector>

#include "base/node.h"
#include "eval/prediction_map.h"
#include "eval/story.h"

namespace plainfit {

// The parts of a session's requests. Each throws a Problem for what no page would send.

/// How many of the last steps are told, unless a request says otherwise.
constexpr Index usualMemory = 4;

Position readPosition(const Node& at);
Index readMemory(const Node& at);
std::vector<MapAxis> readAxes(const Node& source, Index featureCount);
/// A cell for each feature, with the typical one in place of a null.
std::vector<double> readCells(const Node& source, const Dataset& data);
/// The cells come row after row, each a number or a position among its column's labels.
Matrix unpackQueries(Numbers cells, const std::vector<Column>& features);

}  // namespace plainfit
