#include "families/summaries/column_summary.h"

#include <algorithm>
#include <map>

#include "data/label_key.h"
#include "families/summaries/number_summary.h"

namespace plainfit {
namespace {

Record countLabels(const Column& column, Numbers cells) {
  constexpr Index mostCounted = 1000;
  // Below zero, so that the commonest sort first.
  std::vector<double> counts(column.labels.size());
  for (const double cell : cells) --counts[static_cast<Index>(cell)];
  std::vector<Index> labels = counts.size() > mostCounted ? orderOf(counts) : indexesBelow(counts.size());
  std::erase_if(labels, [&](Index label) { return counts[label] == 0; });
  Record byLabel;
  for (const Index label : std::span(labels).first(std::min(mostCounted, labels.size())))
    byLabel.add({keyOf(column.labels[label]), -counts[label]});
  return {{"distinct", labels.size()}, {"counts", byLabel}};
}

}  // namespace

Record summarise(const Column& column, std::span<const Index> rows) {
  const std::vector<double> values = valuesIn(column, rows);
  Record summary;
  if (column.type != ColumnType::number) {
    summary = countLabels(column, values);
  } else if (!values.empty()) {
    summary = NumberSummary(values).reported();
  }
  summary.append({{"count", values.size()}, {"missing", rows.size() - values.size()}});
  return summary;
}

std::vector<ClassRows> rowsByClass(const Column& target, std::span<const Index> rows) {
  constexpr Index mostClasses = 12;
  std::map<double, std::vector<Index>> byCell;
  for (const Index row : rows) {
    if (!isMissing(target.cells[row])) byCell[target.cells[row]].push_back(row);
    if (byCell.size() > mostClasses) return {};
  }
  if (target.type == ColumnType::number && 2 * byCell.size() > rows.size()) return {};
  std::vector<ClassRows> classes;
  classes.reserve(byCell.size());
  for (auto& [cell, own] : byCell) classes.push_back({keyOf(target.written(cell)), std::move(own)});
  return classes;
}

}  // namespace plainfit
