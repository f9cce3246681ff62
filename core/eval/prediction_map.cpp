#include "eval/prediction_map.h"

#include <algorithm>
#include <cmath>

namespace plainfit {

Matrix gridOfFeatures(const Table& table, const std::vector<MapAxis>& axes, Numbers held) {
  Index cellCount = 1;
  for (const MapAxis& axis : axes) cellCount *= axis.count;
  Matrix grid(cellCount, held.size());
  for (Index cell = 0; cell < cellCount; ++cell) std::ranges::copy(held, grid[cell].begin());

  Index stride = 1;
  for (const MapAxis& axis : axes) {
    const Column& column = table.features[axis.feature];
    const double width = (axis.to - axis.from) / static_cast<double>(axis.count);
    const double lastLabel = static_cast<double>(column.labels.size()) - 1;
    for (Index cell = 0; cell < cellCount; ++cell) {
      const Index place = cell / stride % axis.count;
      const double value = axis.from + (width * (static_cast<double>(place) + 0.5));
      grid[cell][axis.feature] = column.labels.empty() ? value : std::clamp(std::round(value), 0.0, lastLabel);
    }
    stride *= axis.count;
  }
  return grid;
}

}  // namespace plainfit
