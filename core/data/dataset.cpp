#include "data/dataset.h"

#include <algorithm>
#include <utility>

namespace plainfit {
namespace {

double typicalCell(const Column& column, std::span<const Index> rows) {
  // An empty text or picture stays empty.
  if (column.isOpenEnded()) return missing;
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

Dataset::Dataset(const Table& table, std::span<const Role> roles, const Preparation& preparation) : table_(&table) {
  train_.rows = rowsWith(Role::train, roles);
  if (train_.rows.empty() && !table.features.empty()) throw Problem("problem.no-training-rows");
  if (preparation.listsOnly) {
    typicalFeatures_.assign(table.features.size(), missing);
    return;
  }
  if (table.target) {
    typicalTarget_ = typicalCell(*table.target, train_.rows);
    if (table.target->type != ColumnType::number) numberClasses(train_.rows);
  }
  SpreadFinder finder;
  train_ = examples(std::move(train_.rows), &finder);
  spreads_ = finder.spreads();
  bool hasGaps = false;
  for (Index feature = 0; feature < spreads_.size(); ++feature) {
    const Column& column = table.features[feature];
    const double mean = spreads_[feature].mean;
    hasGaps = hasGaps || isMissing(mean);
    typicalFeatures_.push_back(
        column.type == ColumnType::number && !isMissing(mean) ? mean : typicalCell(column, train_.rows));
  }
  if (hasGaps) {
    fillMissing(train_.features.cells());
    spreads_ = spreadsOf(train_.features);
  }
  validation_ = examples(rowsWith(Role::validation, roles));
  if (preparation.scaling) encoder_ = encoderWith(*preparation.scaling);
  if (preparation.weighting == ClassWeighting::balanced && classCount() > 0) balanceClasses();
}

void Dataset::balanceClasses() {
  std::vector<double> sizes(classCount());
  for (const double target : train_.targets) ++sizes[static_cast<Index>(target)];
  for (const double size : sizes)
    classWeights_.push_back(static_cast<double>(train_.size()) / (static_cast<double>(classCount()) * size));
}

void Dataset::numberClasses(std::span<const Index> rows) {
  classNumbers_.assign(target().labels.size(), missing);
  for (const Index row : rows) classNumbers_[static_cast<Index>(table_->target->cells[row])] = 0;
  for (Index label = 0; label < classNumbers_.size(); ++label) {
    if (isMissing(classNumbers_[label])) continue;
    classNumbers_[label] = static_cast<double>(classCells_.size());
    classCells_.push_back(static_cast<double>(label));
  }
}

Examples Dataset::examples(std::vector<Index> rows, SpreadFinder* finder) const {
  Examples chosen{.rows = std::move(rows)};
  chosen.features = cellsOf(table_->features, chosen.rows, finder);
  // While the training rows are first read, no typical values are known yet.
  if (!typicalFeatures_.empty() && std::ranges::any_of(table_->features, &Column::mayHaveGaps))
    fillMissing(chosen.features.cells());
  chosen.targets.resize(table_->target ? chosen.size() : 0);
  for (Index example = 0; example < chosen.targets.size(); ++example)
    chosen.targets[example] = targetOf(table_->target->cells[chosen.rows[example]]);
  return chosen;
}

void Dataset::fillMissing(std::span<double> features) const {
  for (Index cell = 0; cell < features.size(); ++cell) {
    if (isMissing(features[cell])) features[cell] = typicalFeatures_[cell % typicalFeatures_.size()];
  }
}

Input Dataset::targetScaling() const {
  if (classCount() > 0) return {};
  const double deviation = std::sqrt(variance(train().targets));
  return {.offset = typicalTarget(), .spread = deviation > 1e-15 * std::abs(typicalTarget()) ? deviation : 1};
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

Value Dataset::told(double target) const noexcept { return table_->target->told(targetCell(target)); }
Value Dataset::written(double target) const noexcept { return table_->target->written(targetCell(target)); }

}  // namespace plainfit
