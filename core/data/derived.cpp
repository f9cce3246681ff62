#include "data/derived.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/message.h"
#include "base/parameters.h"

namespace plainfit {
namespace {

using How = Derivation::How;

bool fitsTogether(const ColumnHeading& heading, const Derivation& derivation) {
  const auto& [how, sources, cuts] = derivation;
  const auto holdsNumbers = [](const Column& source) { return source.type == ColumnType::number; };
  if (sources.size() != (how == How::ratio ? 2 : 1) || !std::ranges::all_of(sources, holdsNumbers)) return false;
  if (how != How::bins) return cuts.empty();
  const bool isNamed = heading.values.empty() || heading.values.size() == cuts.size() + 1;
  return isNamed && !cuts.empty() && std::ranges::adjacent_find(cuts, std::greater_equal()) == cuts.end();
}

double cellIn(Index row, const Derivation& derivation) {
  const auto& [how, sources, cuts] = derivation;
  const double value = sources.front().cells[row];
  if (isMissing(value)) return missing;
  if (how == How::bins) return static_cast<double>(std::ranges::upper_bound(cuts, value) - cuts.begin());
  const double derived = how == How::log10 ? std::log10(value) : value / sources.back().cells[row];
  return std::abs(derived) <= largestNumber ? derived : missing;
}

}  // namespace

Column deriveColumn(const ColumnHeading& heading, const Derivation& derivation) {
  if (!fitsTogether(heading, derivation)) throw Problem("problem.derivation", {{"column", columnRef(heading.name)}});
  Column column{.name = heading.name};
  if (derivation.how == How::bins) {
    column.type = ColumnType::ordinal;
    column.labels = heading.values;
    for (Index bin = heading.values.size(); bin <= derivation.cuts.size(); ++bin) column.labels.add(bin + 1);
  }
  std::vector<double> cells(derivation.sources.front().cells.size());
  for (Index row = 0; row < cells.size(); ++row) cells[row] = cellIn(row, derivation);
  column.cells = std::move(cells);
  return column;
}

}  // namespace plainfit
