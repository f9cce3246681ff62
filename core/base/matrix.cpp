#include "base/matrix.h"

#include <algorithm>
#include <cmath>

#include "base/lanes.h"

namespace plainfit {

Matrix::Matrix(Index rows, Index columns) : rows_(rows), columns_(columns), cells_(rows * columns) {}

Matrix Matrix::ofRow(Numbers row) {
  Matrix single;
  single.cells_ = std::vector<double>(row.begin(), row.end());
  single.reshape(1, row.size());
  return single;
}

Matrix Matrix::slice(Index firstRow, Index count) const {
  Matrix part = ofRow(cells().subspan(firstRow * columns_, count * columns_));
  part.reshape(count, columns_);
  return part;
}

std::vector<double> Matrix::column(Index column) const {
  std::vector<double> values(rows_);
  for (Index row = 0; row < rows_; ++row) values[row] = (*this)[row][column];
  return values;
}

void Matrix::writeColumns(Matrix& other, Index firstRow) const {
  for (Index column = 0; column < columns_; ++column) {
    double* to = other[firstRow + column].data();
    const double* from = cells_.data();
    Index row = 0;
    for (; row + 1 < rows_; row += 2)
      storePair(to + row, Pair{from[(row * columns_) + column], from[((row + 1) * columns_) + column]});
    if (row < rows_) to[row] = from[(row * columns_) + column];
  }
}

Matrix Matrix::transposed() const {
  Matrix turned(columns_, rows_);
  writeColumns(turned, 0);
  return turned;
}

void Matrix::reshape(Index rows, Index columns) {
  rows_ = rows;
  columns_ = columns;
  if (cells_.size() != rows * columns) cells_.resize(rows * columns);
}

bool areAllWithin(Numbers numbers, double limit) {
  auto areWithin = Pair{} == 0;
  for (Index place = 0; place + 1 < numbers.size(); place += 2) {
    const Pair pair = pairAt(&numbers[place]);
    areWithin &= (pair <= limit) & (pair >= -limit);
  }
  return areWithin[0] != 0 && areWithin[1] != 0 && (numbers.empty() || std::abs(numbers.back()) <= limit);
}

}  // namespace plainfit
