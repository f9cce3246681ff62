#include "kernels/moments.h"

#include <algorithm>
#include <utility>

#include "kernels/product.h"

namespace plainfit {

Job measureMoments(Index rowCount, std::function<Matrix(Index, Index)> rowsAt, Moments* moments) {
  constexpr Index blockRows = 128;
  std::vector<double> means(rowsAt(0, 1).columns());
  for (Index first = 0; first < rowCount; first += blockRows) {
    const Matrix block = rowsAt(first, std::min(blockRows, rowCount - first));
    for (Index row = 0; row < block.rows(); ++row) addScaled(means, 1, block[row]);
    co_yield 0;
  }
  for (double& total : means) total /= static_cast<double>(rowCount);
  Matrix products(means.size(), means.size());
  for (Index first = 0; first < rowCount; first += blockRows) {
    Matrix block = rowsAt(first, std::min(blockRows, rowCount - first));
    for (Index row = 0; row < block.rows(); ++row) addScaled(block[row], -1, means);
    addTransposedProduct(products, block, block);
    co_yield 0;
  }
  *moments = {std::move(means), std::move(products)};
}

}  // namespace plainfit
