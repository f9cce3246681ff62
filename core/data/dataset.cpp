#include "data/dataset.h"

#include <algorithm>
#include <utility>

namespace plainfit {
namespace {

double typicalCell(const Column& column, std::span<const Index> rows) {
  // An empty text stays empty.
  if (column.type == ColumnType::text) return missing;
  double total = 0;
  Index present = 0;
  std::vector<Index> counts(column.labels.size());
  for (const Index row : rows) {
    const double cell = column.cells[row];
    if (isMissing(cell)) continue;
    total += cell;
    ++present;
    if (!counts.empty()) ++counts[static_cast<Index>(cell)];
  }
  if (present == 0) throw Problem("problem.empty-column", {{"column", columnRef(column.name)}});
  if (column.type == ColumnType::number) return total / static_cast<double>(present);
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
      std::vector<bool> occurs(table.target->labels.size());
      for (const Index row : rows) occurs[static_cast<Index>(table.target->cells[row])] = true;
      for (Index label = 0; label < occurs.size(); ++label) {
        if (occurs[label]) classCells_.push_back(static_cast<double>(label));
      }
    }
  }
  train_ = examples(rows);
  validation_ = examples(rowsWith(Role::validation, roles));
  if (scaling) encoder_ = Encoder(table.features, train_.features, *scaling);
}

Examples Dataset::examples(std::vector<Index> rows) const {
  Examples chosen{.rows = std::move(rows)};
  chosen.features = Matrix(chosen.size(), table_->features.size());
  // In blocks that fit the cache, since columns are turned into rows.
  constexpr Index blockRows = 128;
  const Index width = table_->features.size();
  const std::span<double> features = chosen.features.cells();
  for (Index first = 0; first < chosen.size(); first += blockRows) {
    const Index end = std::min(chosen.size(), first + blockRows);
    for (Index feature = 0; feature < width; ++feature) {
      const Numbers cells = table_->features[feature].cells;
      const double typical = typicalFeatures_[feature];
      for (Index example = first; example < end; ++example) {
        const double cell = cells[chosen.rows[example]];
        features[(example * width) + feature] = isMissing(cell) ? typical : cell;
      }
    }
  }
  chosen.targets.resize(table_->target ? chosen.size() : 0);
  for (Index example = 0; example < chosen.targets.size(); ++example)
    chosen.targets[example] = targetOf(table_->target->cells[chosen.rows[example]]);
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
