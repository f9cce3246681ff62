#include "families/lines/fast/many_epochs.h"

#include <algorithm>

#include "kernels/product.h"

namespace plainfit {

ManyEpochs::ManyEpochs(const Matrix& hessian, Numbers gradient, double rate)
    : epochs_(gradient.size() + 1, gradient.size() + 1), way_(gradient.size() + 1) {
  for (Index row = 0; row < gradient.size(); ++row) {
    addScaled(epochs_[row], -rate, hessian[row]);
    epochs_[row].back() = -rate * gradient[row];
  }
  for (Index row = 0; row < epochs_.rows(); ++row) epochs_[row][row] += 1;
  way_.back() = 1;
}

Job ManyEpochs::doubleStride() {
  constexpr Index rowsBetweenPauses = 8;
  const Index size = epochs_.rows();
  Matrix squared(size, size);
  for (Index first = 0; first < size; first += rowsBetweenPauses) {
    addProduct(squared[first].data(), {epochs_[first].data(), size, 1}, epochs_.cells().data(),
               {std::min(rowsBetweenPauses, size - first), size, size});
    co_yield 0;
  }
  epochs_ = std::move(squared);
  stride_ *= 2;
}

Numbers ManyEpochs::advance() {
  const std::vector<double> before = way_;
  for (Index row = 0; row < way_.size(); ++row) way_[row] = dot(epochs_[row], before);
  return Numbers(way_).first(way_.size() - 1);
}

}  // namespace plainfit
