#include "families/margins/kernel.h"

#include <algorithm>
#include <cmath>

#include "kernels/distances.h"
#include "kernels/product.h"

namespace plainfit {

void Kernel::compare(Numbers point, const Matrix& others, std::span<double> likenesses) const {
  if (kind == Kind::rbf) {
    measureSquares(point, others.cells().data(), others.columns(), likenesses);
    for (double& likeness : likenesses) likeness = std::exp(-gamma * likeness);
    return;
  }
  std::ranges::fill(likenesses, 0.0);
  addProduct(likenesses.data(), {point.data(), 0, 1}, others.cells().data(), {1, point.size(), others.columns()});
  if (kind == Kind::linear) return;
  for (double& likeness : likenesses) {
    const double base = (gamma * likeness) + 1;
    likeness = 1;
    for (Index factor = 0; factor < degree; ++factor) likeness *= base;
  }
}

Matrix onItsSide(const Matrix& points, std::span<const Index> chosen) {
  Matrix turned(points.columns(), chosen.size());
  for (Index place = 0; place < chosen.size(); ++place) {
    for (Index input = 0; input < points.columns(); ++input) turned[input][place] = points[chosen[place]][input];
  }
  return turned;
}

}  // namespace plainfit
