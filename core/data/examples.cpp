#include "data/examples.h"

#include <algorithm>

namespace plainfit {

Matrix cellsOf(std::span<const Column> columns, std::span<const Index> rows, SpreadFinder* finder) {
  // In blocks that fit the cache, since columns are turned into rows.
  constexpr Index blockCells = 16384;
  const Index width = columns.size();
  const Index blockRows = SpreadFinder::blockRows * (1 + (blockCells / SpreadFinder::blockRows / (width + 1)));
  Matrix cells(0, width);
  cells.reserve(rows.size() * width);
  for (Index first = 0; first < rows.size(); first += blockRows) {
    const std::span<const Index> block = rows.subspan(first, std::min(blockRows, rows.size() - first));
    cells.reshape(first + block.size(), width);
    for (Index column = 0; column < width; column += 2) {
      const Index second = column + 1 < width ? 1 : 0;
      const Numbers one = columns[column].cells;
      const Numbers other = columns[column + second].cells;
      Index own = (first * width) + column;
      double* all = cells.cells().data();
      for (const Index row : block) {
        const double mine = one[row];
        all[own + second] = other[row];
        all[own] = mine;
        own += width;
      }
    }
    if (finder != nullptr) finder->catchUp(cells);
  }
  return cells;
}

}  // namespace plainfit
