#pragma once

#include <numeric>
#include <span>
#include <vector>

#include "base/lanes.h"
#include "base/value.h"

namespace plainfit {

using Numbers = std::span<const double>;

/// Numbers in rows.
class Matrix {
 public:
  Matrix() = default;
  Matrix(Index rows, Index columns);
  static Matrix ofRow(Numbers row);

  [[nodiscard]] Index rows() const { return rows_; }
  [[nodiscard]] Index columns() const { return columns_; }
  [[nodiscard]] Numbers operator[](Index row) const { return {cells_.data() + (row * columns_), columns_}; }
  std::span<double> operator[](Index row) { return {cells_.data() + (row * columns_), columns_}; }
  [[nodiscard]] Numbers cells() const { return cells_; }
  std::span<double> cells() { return cells_; }

  [[nodiscard]] Matrix slice(Index firstRow, Index count) const;
  [[nodiscard]] std::vector<double> column(Index column) const;
  [[nodiscard]] Matrix transposed() const;
  /// Writes each column into a row of another matrix, from its `firstRow` on.
  void writeColumns(Matrix& other, Index firstRow) const;
  /// Keeps the cells in their order, and any new ones are 0.
  void reshape(Index rows, Index columns);
  /// Makes room for growing to so many cells.
  void reserve(Index cellCount) { cells_.reserve(cellCount); }

 private:
  Index rows_ = 0;
  Index columns_ = 0;
  std::vector<double> cells_;
};

/// The places of the keys from the lowest key to the highest, with equal keys in their own order.
std::vector<Index> orderOf(Numbers keys);
/// Sorts indexes by the keys that they point at, in the same way.
void sortByKey(std::span<Index> indexes, Numbers keys);

/// Whether none is NaN or further from 0 than `limit`.
bool areAllWithin(Numbers numbers, double limit);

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
  Index place = 0;
  for (; place + 1 < numbers.size(); place += 2)
    storePair(&total[place], pairAt(&total[place]) + (factor * pairAt(&numbers[place])));
  if (place < numbers.size()) total[place] += factor * numbers[place];
}

inline void multiplyBy(std::span<double> numbers, double factor) {
  Index place = 0;
  for (; place + 1 < numbers.size(); place += 2) storePair(&numbers[place], pairAt(&numbers[place]) * factor);
  if (place < numbers.size()) numbers[place] *= factor;
}

/// A plain loop: in Wasm, a call to memcpy costs more than copying a short row.
inline void copyInto(std::span<double> to, Numbers from) {
  Index place = 0;
  for (; place + 1 < from.size(); place += 2) storePair(&to[place], pairAt(&from[place]) + 0.0);
  if (place < from.size()) to[place] = from[place] + 0.0;
}

/// `right` may be the longer. Short lists are added up in order, as they would be by hand.
inline double dot(Numbers left, Numbers right) {
  Pair even{};
  Pair odd{};
  Index place = 0;
  for (const Index end = left.size() < 8 ? 0 : left.size() - 3; place < end; place += 4) {
    even += pairAt(&left[place]) * pairAt(&right[place]);
    odd += pairAt(&left[place + 2]) * pairAt(&right[place + 2]);
  }
  double total = (even + odd)[0] + (even + odd)[1];
  for (; place < left.size(); ++place) total += left[place] * right[place];
  return total;
}

inline double squaredDistance(Numbers from, Numbers to) {
  double total = 0;
  for (Index axis = 0; axis < from.size(); ++axis) total += square(from[axis] - to[axis]);
  return total;
}

}  // namespace plainfit
