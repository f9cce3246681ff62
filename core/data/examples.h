#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"
#include "data/spreads.h"
#include "data/table.h"

namespace plainfit {

/// Rows of the table, with no cell missing.
struct Examples {
  /// Where each example stands in the table.
  std::vector<Index> rows;
  /// In the table's own units, with labels as their positions in the column.
  Matrix features;
  /// Numbers, or class numbers (see Dataset::classCount); `missing` for a class that no training row has.
  std::vector<double> targets;

  [[nodiscard]] Index size() const { return rows.size(); }
};

/// Some rows' cells, row after row. A `finder` is given them on the way.
Matrix cellsOf(std::span<const Column> columns, std::span<const Index> rows, SpreadFinder* finder = nullptr);

}  // namespace plainfit
