#include "data/dataset.h"

#include <algorithm>
#include <set>
#include <utility>

namespace plainfit {
namespace {

double typicalCell(const Column& column, std::span<const Index> rows) {
  // An empty text stays empty.
  if (column.type == ColumnType::text) return missing;
  std::vector<double> cells;
  for (const Index row : rows) {
    if (!isMissing(column.cells[row])) cells.push_back(column.cells[row]);
  }

  if (cells.empty()) throw Problem("problem.empty-column", {{"column", columnRef(column.name)}});
  if (column.type == ColumnType::number) return mean(cells);
  std::vector<Index> counts(column.labels.size());
  for (const double cell : cells) ++counts[static_cast<Index>(cell)];
  return static_cast<double>(std::ranges::max_element(counts) - counts.begin());
}

}  // namespace

Dataset::Dataset(const Table& table, std::span<const Role> roles, std::optional<Scaling> scaling) : table_(&table) {
  const std::vector<Index> rows = rowsWith(Role::train, roles);
  if (rows.empty() && !table.features.empty()) throw Problem("problem.no-training-rows");
  for (const Column& column : table.features) typicalFeatures_.push_back(typicalCell(column, rows));
  if (table.target) {
    typicalTarget_ = typicalCell(*table.target, rows);
    if (table.target->type != ColumnType::number) {
      std::set<double> present;
      for (const Index row : rows) present.insert(table.target->cells[row]);
      classCells_.assign(present.begin(), present.end());
    }
  }
  train_ = examples(rows);
  validation_ = examples(rowsWith(Role::validation, roles));
  if (scaling) encoder_ = Encoder(table.features, train_.features, *scaling);
}

Examples Dataset::examples(std::vector<Index> rows) const {
  Examples chosen{.rows = std::move(rows)};
  chosen.features = Matrix(chosen.size(), table_->features.size());
  for (Index example = 0; example < chosen.size(); ++example) {
    const Index row = chosen.rows[example];
    const std::span<double> features = chosen.features[example];
    for (Index feature = 0; feature < features.size(); ++feature) {
      features[feature] = table_->features[feature].cells[row];
    }
    fillMissing(features);
    if (table_->target) chosen.targets.push_back(targetOf(table_->target->cells[row]));
  }
  return chosen;
}

void Dataset::fillMissing(std::span<double> features) const {
  for (Index feature = 0; feature < features.size(); ++feature) {
    if (isMissing(features[feature])) features[feature] = typicalFeatures_[feature];
  }
}

const Column& Dataset::target() const {
  if (!table_->target) throw Problem("problem.no-target");
  return *table_->target;
}

Index Dataset::classNumberOr(const Value& label, Index fallback) const {
  if (label.isNull()) return fallback;
  const double number = targetOf(target().cellFor(label).value_or(missing));
  if (isMissing(number)) {
    throw Problem("problem.no-such-class", {{"value", labelRef(label)}, {"column", columnRef(target().name)}});
  }
  return static_cast<Index>(number);
}

double Dataset::targetOf(double cell) const {
  if (classCells_.empty()) return cell;
  const auto found = std::ranges::find(classCells_, cell);
  return found == classCells_.end() ? missing : static_cast<double>(found - classCells_.begin());
}

double Dataset::targetCell(double target) const {
  return classCells_.empty() || isMissing(target) ? target : classCells_[static_cast<Index>(target)];
}

}  // namespace plainfit
