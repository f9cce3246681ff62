#pragma once

#include "base/matrix.h"

namespace plainfit {

/// Numbers read as a table, by rows or, with the strides swapped, by columns.
template <typename Number>
struct Strided {
  const Number* cells;
  Index rowStride;
  Index columnStride;
};

struct ProductShape {
  Index rows;
  Index inner;
  Index columns;
  /// For a symmetric result: the cells below the diagonal may be left out.
  bool isUpperOnly = false;
};

/// result += left × right, where `right` and `result` lie row after row.
///
/// Eigen's product first repacks its operands, which costs more than it saves on a network's small matrices, and its
/// code is a large download.
void addProduct(double* result, Strided<double> left, const double* right, ProductShape shape);

/// result += left × right. Rows of `right` past the columns of `left` take no part.
inline void addProduct(Matrix& result, const Matrix& left, const Matrix& right) {
  addProduct(result.cells().data(), {left.cells().data(), left.columns(), 1}, right.cells().data(),
             {left.rows(), left.columns(), right.columns()});
}

/// result += leftᵀ × right. Rows of `result` past the columns of `left` stay as they are.
inline void addTransposedProduct(Matrix& result, const Matrix& left, const Matrix& right) {
  addProduct(result.cells().data(), {left.cells().data(), 1, left.columns()}, right.cells().data(),
             {left.columns(), left.rows(), right.columns()});
}

}  // namespace plainfit
