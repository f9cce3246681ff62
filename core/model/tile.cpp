#include "model/tile.h"

namespace plainfit {

Matrix Tile::cells() const {
  Matrix cells(size(), held.size());
  Index cell = 0;
  for (const double y : up) {
    for (const double x : across) {
      const std::span<double> own = cells[cell++];
      copyInto(own, held);
      // The first last, since a map of one feature has it in both places.
      own[features[1]] = y;
      own[features[0]] = x;
    }
  }
  return cells;
}

}  // namespace plainfit
