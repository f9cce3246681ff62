#pragma once

#include <functional>
#include <vector>

#include "base/generator.h"
#include "base/matrix.h"

namespace plainfit {

struct Moments {
  std::vector<double> means;
  /// For each pair of columns, the sum over the rows of the product of their distances from their means.
  Matrix products;
};

/// `rowsAt` gives so many rows from a first one on. They are asked for in blocks, so all are never held at once.
Job measureMoments(Index rowCount, std::function<Matrix(Index, Index)> rowsAt, Moments* moments);

}  // namespace plainfit
