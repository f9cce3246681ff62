#include "families/summaries/correlation.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "families/summaries/number_summary.h"

namespace plainfit {

Centred::Centred(std::vector<double> values) : offsets(std::move(values)) {
  if (offsets.empty() || std::ranges::min(offsets) == std::ranges::max(offsets)) return;
  mean = plainfit::mean(offsets);
  for (double& offset : offsets) offset -= mean;
  deviation = std::sqrt(covarianceOf(*this, *this));
}

double covarianceOf(const Centred& x, const Centred& y) {
  return dot(x.offsets, y.offsets) / static_cast<double>(x.offsets.size());
}

double correlationOf(const Centred& x, const Centred& y) {
  if (x.deviation == 0 || y.deviation == 0) return missing;
  const double correlation = covarianceOf(x, y) / x.deviation / y.deviation;
  // 0 and ±1 on paper are exactly that.
  return std::abs(correlation - std::round(correlation)) < 1e-13 ? std::round(correlation) + 0.0 : correlation;
}

std::vector<Index> rowsWithBoth(const Column& x, const Column& y, std::span<const Index> rows) {
  std::vector<Index> both(rows.begin(), rows.end());
  std::erase_if(both, [&](Index row) { return isMissing(x.cells[row] + y.cells[row]); });
  return both;
}

Job correlateAll(std::span<const Column* const> columns, std::span<const Index> rows, Matrix* correlations) {
  *correlations = Matrix(columns.size(), columns.size());
  std::vector<Centred> centred;
  centred.reserve(columns.size());
  for (Index x = 0; x < columns.size(); ++x) {
    centred.emplace_back(valuesIn(*columns[x], rows));
    for (Index y = 0; y <= x; ++y) {
      double& correlation = (*correlations)[x][y];
      if (centred[x].offsets.size() == rows.size() && centred[y].offsets.size() == rows.size()) {
        correlation = correlationOf(centred[x], centred[y]);
      } else {
        const std::vector<Index> both = rowsWithBoth(*columns[x], *columns[y], rows);
        correlation = correlationOf(Centred(valuesIn(*columns[x], both)), Centred(valuesIn(*columns[y], both)));
      }
      (*correlations)[y][x] = correlation;
      co_yield 0;
    }
  }
}

}  // namespace plainfit
