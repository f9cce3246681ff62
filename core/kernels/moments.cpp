#include "kernels/moments.h"

#include <algorithm>
#include <utility>

#include "kernels/product.h"

namespace plainfit {

namespace {

constexpr Index blockRows = 128;

/// Products are taken about these, and moved to the means at the end. Any point among the rows keeps enough digits. In
/// a long table, a column that is mostly 0 stays so, and its zeros can be skipped.
std::vector<double> originOf(const Matrix& firstRows, bool isLong) {
  std::vector<double> origin;
  for (Index column = 0; column < firstRows.columns(); ++column) {
    const std::vector<double> values = firstRows.column(column);
    const bool isSparse = 2 * std::ranges::count(values, 0.0) > std::ssize(values);
    origin.push_back(isLong && isSparse ? 0 : mean(values));
  }
  return origin;
}

/// Above the diagonal and on it.
void addProductsOf(const Matrix& block, Matrix& products) {
  const Index width = block.columns();
  if (4 * (width - static_cast<Index>(std::ranges::count(block[0], 0.0))) >= width) {
    const double* cells = block.cells().data();
    addProduct(products.cells().data(), {cells, 1, width}, cells, {width, block.rows(), width, true});
    return;
  }
  std::vector<Index> filled;
  for (Index row = 0; row < block.rows(); ++row) {
    const Numbers cells = block[row];
    filled.clear();
    for (Index column = 0; column < width; ++column) {
      if (cells[column] == 0) continue;
      filled.push_back(column);
      for (const Index earlier : filled) products[earlier][column] += cells[earlier] * cells[column];
    }
  }
}

}  // namespace

Job measureMoments(Index rowCount, std::function<Matrix(Index, Index)> rowsAt, Moments* moments) {
  const bool isLong = rowCount > blockRows;
  std::vector<double> means = originOf(rowsAt(0, std::min(blockRows, rowCount)), isLong);
  std::vector<double> totals(means.size());
  Matrix products(means.size(), means.size());
  for (Index first = 0; first < rowCount; first += blockRows) {
    Matrix block = rowsAt(first, std::min(blockRows, rowCount - first));
    for (Index row = 0; row < block.rows(); ++row) {
      addScaled(block[row], -1, means);
      addScaled(totals, 1, block[row]);
    }
    if (!means.empty()) addProductsOf(block, products);
    co_yield 0;
  }
  const double share = isLong ? 1 / static_cast<double>(rowCount) : 0;
  addScaled(means, share, totals);
  for (Index row = 0; row < means.size(); ++row) {
    for (Index column = row; column < means.size(); ++column)
      products[column][row] = products[row][column] -= share * totals[row] * totals[column];
  }
  *moments = {std::move(means), std::move(products)};
}

}  // namespace plainfit
