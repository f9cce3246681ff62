#pragma once

#include <numeric>
#include <span>
#include <vector>

#include "base/value.h"

namespace plainfit {

using Numbers = std::span<const double>;

/// Numbers in rows. Files that need linear algebra map Eigen onto it, which keeps Eigen out of the headers.
class Matrix {
 public:
  Matrix() = default;
  Matrix(Index rows, Index columns) : rows_(rows), columns_(columns), cells_(rows * columns) {}

  [[nodiscard]] Index rows() const { return rows_; }
  [[nodiscard]] Index columns() const { return columns_; }
  [[nodiscard]] Numbers operator[](Index row) const { return {cells_.data() + (row * columns_), columns_}; }
  std::span<double> operator[](Index row) { return {cells_.data() + (row * columns_), columns_}; }
  [[nodiscard]] Numbers cells() const { return cells_; }
  std::span<double> cells() { return cells_; }

  [[nodiscard]] Matrix slice(Index firstRow, Index count) const {
    Matrix part;
    part.rows_ = count;
    part.columns_ = columns_;
    const Numbers source = cells().subspan(firstRow * columns_, count * columns_);
    part.cells_.assign(source.begin(), source.end());
    return part;
  }

  [[nodiscard]] std::vector<double> column(Index column) const {
    std::vector<double> values(rows_);
    for (Index row = 0; row < rows_; ++row) values[row] = (*this)[row][column];
    return values;
  }

  /// Keeps the memory, and leaves the cells to be overwritten.
  void reshape(Index rows, Index columns) {
    rows_ = rows;
    columns_ = columns;
    cells_.resize(rows * columns);
  }

  static Matrix ofRow(Numbers row) {
    Matrix single(1, row.size());
    single.cells_.assign(row.begin(), row.end());
    return single;
  }

 private:
  Index rows_ = 0;
  Index columns_ = 0;
  std::vector<double> cells_;
};

/// The places of the keys from the lowest key to the highest, with equal keys in their own order.
std::vector<Index> orderOf(Numbers keys);
/// Sorts indexes by the keys that they point at, in the same way.
void sortByKey(std::span<Index> indexes, Numbers keys);

inline double square(double number) { return number * number; }
inline double sum(Numbers numbers) { return std::accumulate(numbers.begin(), numbers.end(), 0.0); }
inline double mean(Numbers numbers) { return sum(numbers) / static_cast<double>(numbers.size()); }
/// The population's: it divides by n.
inline double variance(Numbers numbers) {
  const double centre = mean(numbers);
  double squares = 0;
  for (const double number : numbers) squares += square(number - centre);
  return squares / static_cast<double>(numbers.size());
}

inline void addScaled(std::span<double> total, double factor, Numbers numbers) {
  for (Index place = 0; place < numbers.size(); ++place) total[place] += factor * numbers[place];
}

/// A plain loop: in Wasm, a call to memcpy costs more than copying a short row.
inline void copyInto(std::span<double> to, Numbers from) {
  for (Index place = 0; place < from.size(); ++place) to[place] = from[place] + 0.0;
}

inline double dot(Numbers left, Numbers right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

inline double squaredDistance(Numbers from, Numbers to) {
  double total = 0;
  for (Index axis = 0; axis < from.size(); ++axis) total += square(from[axis] - to[axis]);
  return total;
}

}  // namespace plainfit
