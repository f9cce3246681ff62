#include "data/table.h"

#include <algorithm>
#include <map>
#include <variant>

#include "base/message.h"
#include "base/parameters.h"

namespace plainfit {
namespace {

using Label = std::variant<bool, double, std::string>;
using ValueAt = FunctionRef<Value(Index)>;

std::optional<Label> labelOf(const Value& value) {
  if (const auto* text = value.as<std::string>()) return *text;
  if (const auto* flag = value.as<bool>()) return *flag;
  if (const auto* number = value.as<double>(); number != nullptr && std::isfinite(*number)) return *number;
  return std::nullopt;
}

ColumnType typeOf(const ColumnHeading& heading, Index rowCount, ValueAt valueAt) {
  if (heading.type) return *heading.type;
  if (!heading.values.empty()) return ColumnType::nominal;
  bool hasLabels = false;
  for (Index row = 0; row < rowCount; ++row) {
    const Value value = valueAt(row);
    if (value.as<double>() != nullptr) return ColumnType::number;
    hasLabels = hasLabels || !value.isNull();
  }
  return hasLabels ? ColumnType::nominal : ColumnType::number;
}

Record placeOf(const Column& column, Index row, const Value& value) {
  return {{"row", rowRef(row)}, {"column", columnRef(column.name)}, {"value", labelRef(value)}};
}

std::vector<double> readNumbers(const Column& column, Index rowCount, ValueAt valueAt) {
  std::vector<double> cells(rowCount);
  for (Index row = 0; row < rowCount; ++row) {
    const Value value = valueAt(row);
    const auto cell = column.cellFor(value);
    if (!cell) {
      const bool isNumber = value.as<double>() != nullptr;
      throw Problem(isNumber ? "problem.number-too-large" : "problem.text-in-number-column",
                    placeOf(column, row, value));
    }
    cells[row] = *cell;
  }
  return cells;
}

List labelsThatOccur(Index rowCount, ValueAt valueAt) {
  std::map<Label, Value> sorted;
  for (Index row = 0; row < rowCount; ++row) {
    const Value value = valueAt(row);
    if (const auto label = labelOf(value)) sorted.try_emplace(*label, value);
  }
  List labels;
  for (const auto& [label, value] : sorted) labels.add(value);
  return labels;
}

std::vector<double> readLabels(const Column& column, Index rowCount, ValueAt valueAt) {
  std::vector<double> cells(rowCount, missing);
  std::map<std::optional<Label>, Index> positions;
  for (const Value& value : column.labels) {
    const auto label = labelOf(value);
    if (!label || !positions.try_emplace(label, positions.size()).second) {
      throw Problem("problem.repeated-value", {{"column", columnRef(column.name)}, {"value", labelRef(value)}});
    }
  }
  for (Index row = 0; row < rowCount; ++row) {
    const Value value = valueAt(row);
    if (value.isNull()) continue;
    const auto found = positions.find(labelOf(value));
    if (found == positions.end()) throw Problem("problem.unknown-label", placeOf(column, row, value));
    cells[row] = static_cast<double>(found->second);
  }
  return cells;
}

void readImages(const ColumnHeading& heading, Index rowCount, ValueAt valueAt, Column& column) {
  const Value name = columnRef(column.name);
  if (std::min(heading.width, heading.height) < 1 || std::max(heading.width, heading.height) > Images::longestSide)
    throw Problem("problem.image-size", {{"column", name}, {"max", Images::longestSide}});
  column.images = {.width = heading.width, .height = heading.height};
  if (const Index most = Images::mostPixels / column.images.pixelCount(); rowCount > most)
    throw Problem("problem.too-many-images", {{"max", most}, {"width", heading.width}, {"height", heading.height}});
  std::vector<double> cells(rowCount, missing);
  for (Index row = 0; row < rowCount; ++row) {
    const Value value = valueAt(row);
    if (value.isNull()) continue;
    const std::optional<double> cell = column.addLabel(value);
    if (!cell)
      throw Problem("problem.not-an-image",
                    {{"row", rowRef(row)}, {"column", name}, {"width", heading.width}, {"height", heading.height}});
    cells[row] = *cell;
  }
  column.cells = std::move(cells);
}

}  // namespace

std::optional<double> Column::addLabel(const Value& label) {
  if (type == ColumnType::image && !images.add(label)) return std::nullopt;
  labels.add(label);
  return static_cast<double>(labels.size() - 1);
}

void Column::keepFirstLabels(Index count) {
  labels.resize(count);
  images.bytes.resize(count * images.pixelCount());
}

const Column* Table::firstImageFeature() const {
  const auto found = std::ranges::find(features, ColumnType::image, &Column::type);
  return found == features.end() ? nullptr : &*found;
}

Value Column::written(double cell) const noexcept {
  if (!std::isfinite(cell)) return {};
  return type == ColumnType::number ? Value(cell) : labels[static_cast<Index>(cell)];
}

Value Column::told(double cell) const noexcept {
  if (type == ColumnType::image) return termRef("term.image", {{"width", images.width}, {"height", images.height}});
  return type == ColumnType::number ? amountOf(cell, name) : labelRef(written(cell));
}

std::optional<double> Column::cellFor(const Value& value) const {
  if (value.isNull()) return missing;
  if (type == ColumnType::number) {
    const auto* number = value.as<double>();
    return number != nullptr && std::abs(*number) <= largestNumber ? std::optional(*number) : std::nullopt;
  }
  const auto found = std::ranges::find(labels, value);
  return found == labels.end() ? std::nullopt : std::optional(static_cast<double>(found - labels.begin()));
}

Column readColumn(const ColumnHeading& heading, Index rowCount, ValueAt valueAt) {
  Column column{.name = heading.name, .type = typeOf(heading, rowCount, valueAt)};
  if (column.type == ColumnType::number) {
    column.cells = readNumbers(column, rowCount, valueAt);
    return column;
  }
  if (column.type == ColumnType::image) {
    readImages(heading, rowCount, valueAt, column);
    return column;
  }
  column.labels = heading.values.empty() ? labelsThatOccur(rowCount, valueAt) : heading.values;
  // Numbers have an order of their own, but the alphabet would put "high" before "low".
  const bool hasWords = std::ranges::any_of(column.labels, [](const Value& label) { return label.as<std::string>(); });
  if (column.type == ColumnType::ordinal && heading.values.empty() && hasWords) {
    throw Problem("problem.ordinal-needs-order", {{"column", columnRef(column.name)}});
  }
  column.cells = readLabels(column, rowCount, valueAt);
  return column;
}

bool areWithinLimit(Numbers cells) {
  return std::ranges::none_of(cells, [](double cell) { return std::abs(cell) > largestNumber; });
}

Column asClasses(const Column& column) {
  if (column.type != ColumnType::number) return column;
  return readColumn({.name = column.name, .type = ColumnType::nominal}, column.cells.size(),
                    [&](Index row) { return column.written(column.cells[row]); });
}

}  // namespace plainfit
