#pragma once

#include "base/matrix.h"

namespace plainfit {

/// Numbers read as a table, by rows or, with the strides swapped, by columns.
struct Strided {
  const double* cells;
  Index rowStride;
  Index columnStride;
};

struct ProductShape {
  Index rows;
  Index inner;
  Index columns;
};

/// result += left × right, where `right` and `result` lie row after row.
///
/// Eigen's product first repacks its operands, which costs more than it saves on a network's small matrices, and its
/// code is a large download.
void addProduct(double* result, Strided left, const double* right, ProductShape shape);

}  // namespace plainfit
