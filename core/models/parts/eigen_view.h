#pragma once

#include <Eigen/Core>

#include "base/matrix.h"

namespace plainfit {

// Eigen's views of the core's own containers. Include this in .cpp files only: Eigen is slow to compile.

using RowMajor = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline Eigen::Index signedIndex(Index index) { return static_cast<Eigen::Index>(index); }

inline Eigen::Map<const RowMajor> view(const Matrix& matrix) {
  return {matrix.cells().data(), signedIndex(matrix.rows()), signedIndex(matrix.columns())};
}

inline Eigen::Map<RowMajor> view(Matrix& matrix) {
  return {matrix.cells().data(), signedIndex(matrix.rows()), signedIndex(matrix.columns())};
}

}  // namespace plainfit
