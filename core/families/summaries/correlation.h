#pragma once

#include <span>
#include <vector>

#include "base/generator.h"
#include "data/table.h"

namespace plainfit {

/// Some values, and how far each lies from their mean.
struct Centred {
  explicit Centred(std::vector<double> values);

  std::vector<double> offsets;
  double mean = 0;
  /// The population's. It is 0 for values that do not vary, and for none.
  double deviation = 0;
};

/// Of two lists of one length.
double covarianceOf(const Centred& x, const Centred& y);

/// Pearson's, or `missing` where one of them does not vary.
double correlationOf(const Centred& x, const Centred& y);

/// Those of the rows that have a value in both columns.
std::vector<Index> rowsWithBoth(const Column& x, const Column& y, std::span<const Index> rows);

/// Fills in each pair of columns' correlation, over the rows that have both. All must outlive the job.
Job correlateAll(std::span<const Column* const> columns, std::span<const Index> rows, Matrix* correlations);

}  // namespace plainfit
