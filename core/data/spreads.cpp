#include "data/spreads.h"

#include <algorithm>
#include <cmath>

#include "base/lanes.h"

namespace plainfit {

/// The rows' squares are taken about their own mean while
/// they are in the cache, and then moved to the mean of all (Chan, Golub and LeVeque, 1979).
void SpreadFinder::addRows(Tally& tally, const Matrix& rows, Index column, Index first, Index count) {
  const Index width = rows.columns();
  const double* cells = &rows[first][column];
  const auto sumOver = [&](auto term) {
    const auto termAt = [&](Index place) {
      return term(column + 1 < width ? pairAt(cells + place) : Pair{cells[place], 0});
    };
    Pair sum = count % 2 == 1 ? termAt(0) : Pair{};
    // Two rows at a time, or each addition would wait for the one before.
    for (Index place = count % 2 * width; place < count * width; place += 2 * width)
      sum += termAt(place) + termAt(place + width);
    return sum;
  };
  Tally own{tally.min, tally.max};
  own.total = sumOver([&](Pair pair) {
    own.min = lesser(own.min, pair);
    own.max = greater(own.max, pair);
    return pair;
  });
  const auto before = static_cast<double>(first);
  const auto added = static_cast<double>(count);
  const Pair mean = own.total / added;
  own.squares = sumOver([&](Pair pair) { return (pair - mean) * (pair - mean); });
  const Pair shift = first == 0 ? Pair{} : mean - (tally.total / before);
  tally = {own.min, own.max, tally.total + own.total,
           tally.squares + own.squares + (shift * shift * (before * added / (before + added)))};
}

void SpreadFinder::catchUp(const Matrix& rows) {
  columnCount_ = rows.columns();
  tallies_.resize((columnCount_ + 1) / 2);
  for (Index first = rowCount_; first < rows.rows(); first += blockRows) {
    for (Index column = 0; column < columnCount_; column += 2)
      addRows(tallies_[column / 2], rows, column, first, std::min(blockRows, rows.rows() - first));
  }
  rowCount_ = rows.rows();
}

std::vector<Spread> SpreadFinder::spreads() const {
  const auto count = static_cast<double>(rowCount_);
  std::vector<Spread> spreads(columnCount_);
  for (Index column = 0; column < spreads.size(); ++column) {
    const Tally& tally = tallies_[column / 2];
    const Index lane = column % 2;
    spreads[column] = {tally.min[lane], tally.max[lane], tally.total[lane] / count,
                       std::sqrt(tally.squares[lane] / count)};
  }
  return spreads;
}

std::vector<Spread> spreadsOf(const Matrix& rows) {
  SpreadFinder finder;
  finder.catchUp(rows);
  return finder.spreads();
}

}  // namespace plainfit
