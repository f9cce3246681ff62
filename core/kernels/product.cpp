#include "kernels/product.h"

#include "base/lanes.h"
#include "kernels/product_blocks.h"

namespace plainfit {

void addProduct(double* result, Strided<double> left, const double* right, ProductShape shape) {
  addProductInBlocks<Pair>(result, left, right, shape);
}

}  // namespace plainfit
