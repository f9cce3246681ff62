#include "data/spreads.h"

#include <algorithm>
#include <cmath>

#include "base/lanes.h"

namespace plainfit {
namespace {

struct Tally {
  Pair min = Pair{} + INFINITY;
  Pair max = Pair{} - INFINITY;
  Pair total{};
  Pair squares{};
};

/// Shows each two neighbouring cells to their columns' tally, in blocks of rows that fit the cache.
template <typename Note>
void tallyAll(const Matrix& rows, std::span<Tally> tallies, Note note) {
  constexpr Index blockRows = 16;
  const Index width = rows.columns();
  for (Index first = 0; first < rows.rows(); first += blockRows) {
    const Index count = std::min(blockRows, rows.rows() - first);
    for (Index column = 0; column < width; column += 2) {
      const double* cells = &rows[first][column];

      Tally tally = tallies[column / 2];
      for (Index cell = 0; cell < count * width; cell += width)
        note(tally, column + 1 < width ? pairAt(cells + cell) : Pair{cells[cell], 0});
      tallies[column / 2] = tally;
    }
  }
}

}  // namespace

std::vector<Spread> spreadsOf(const Matrix& rows) {
  const auto count = static_cast<double>(rows.rows());
  std::vector<Tally> tallies((rows.columns() + 1) / 2);
  tallyAll(rows, tallies, [](Tally& tally, Pair cells) {
    tally.min = lesser(tally.min, cells);
    tally.max = greater(tally.max, cells);
    tally.total += cells;
  });
  for (Tally& tally : tallies) tally.total /= count;
  tallyAll(rows, tallies,
           [](Tally& tally, Pair cells) { tally.squares += (cells - tally.total) * (cells - tally.total); });

  std::vector<Spread> spreads(rows.columns());
  for (Index column = 0; column < spreads.size(); ++column) {
    const Tally& tally = tallies[column / 2];
    const Index lane = column % 2;
    spreads[column] = {tally.min[lane], tally.max[lane], tally.total[lane], std::sqrt(tally.squares[lane] / count)};
  }
  return spreads;
}

}  // namespace plainfit
