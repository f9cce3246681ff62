#include "document/read_table.h"

#include <set>

#include "document/names.h"

namespace plainfit {
namespace {

std::vector<ColumnHeading> readHeadings(const Node& columns) {
  std::vector<ColumnHeading> headings;
  std::set<std::string> names;
  for (const Node& column : columns.items()) {
    ColumnHeading heading;
    if (column.value().as<Record>() == nullptr) {
      heading.name = column.text();
    } else {
      column.allowOnly({"name", "type", "values", "format"});
      heading = {.name = column["name"].text(), .values = column["values"].list()};
      if (column["type"].isGiven()) heading.type = column["type"].choice<ColumnType>(columnTypeNames);
    }
    if (!names.insert(heading.name).second)
      throw Problem("problem.repeated-column", {{"column", columnRef(heading.name)}});
    headings.push_back(heading);
  }
  return headings;
}

/// A document's cells, whichever way they came.
class Cells {
 public:
  Cells(const Node& table, Index columnCount, Numbers bulk) : bulk_(bulk) {
    if (table["packed"].isGiven()) {
      for (const Node& column : table["packed"].items()) packed_.push_back(column.isGiven() ? &column.list() : nullptr);
      if (packed_.size() != columnCount) throw Problem("problem.bad-request");
      rowCount_ = columnCount == 0 ? 0 : bulk.size() / columnCount;
      return;
    }
    for (const Node& row : table["rows"].items()) {
      if (row.list().size() != columnCount) {
        throw Problem("problem.wrong-cell-count",
                      {{"row", rowRef(rows_.size())}, {"found", row.list().size()}, {"expected", columnCount}});
      }
      rows_.push_back(&row.list());
    }
    rowCount_ = rows_.size();
  }

  [[nodiscard]] Index rowCount() const { return rowCount_; }

  /// A column's cells if they came as numbers that a table can hold, which then need no reading one by one.
  [[nodiscard]] std::optional<Numbers> soundNumbers(Index column) const {
    if (packed_.empty() || packed_[column] != nullptr) return std::nullopt;
    const Numbers cells = bulk_.subspan(column * rowCount_, rowCount_);
    return areWithinLimit(cells) ? std::optional(cells) : std::nullopt;
  }

  [[nodiscard]] Value at(Index row, Index column) const {
    if (packed_.empty()) return (*rows_[row])[column];
    const double cell = bulk_[(column * rowCount_) + row];
    if (isMissing(cell)) return {};
    const List* values = packed_[column];
    if (values == nullptr) return cell;
    if (cell < 0 || cell >= static_cast<double>(values->size())) throw Problem("problem.bad-request");
    return (*values)[static_cast<Index>(cell)];
  }

 private:
  Numbers bulk_;
  std::vector<const List*> packed_;
  std::vector<const List*> rows_;
  Index rowCount_ = 0;
};

Index positionOf(const Node& name, const std::vector<ColumnHeading>& headings) {
  const auto found = std::ranges::find(headings, name.text(), &ColumnHeading::name);
  if (found != headings.end()) return static_cast<Index>(found - headings.begin());
  const List known = listOf(headings, [](const ColumnHeading& heading) { return labelRef(heading.name); });
  throw Problem("problem.unknown-column", {{"name", labelRef(name.text())}, {"known", known}});
}

std::vector<Index> readFeatures(const Node& features, const std::vector<ColumnHeading>& headings, Index target) {
  std::vector<Index> positions;
  if (!features.isGiven()) {
    positions = indexesBelow(headings.size());
    std::erase(positions, target);
  }
  for (const Node& name : features.items()) {
    const Index position = positionOf(name, headings);
    if (position == target) throw Problem("problem.target-is-feature", {{"column", columnRef(name.text())}});
    if (std::ranges::count(positions, position) > 0) {
      throw Problem("problem.repeated-column", {{"column", columnRef(name.text())}});
    }
    positions.push_back(position);
  }
  if (positions.empty()) throw Problem("problem.no-features");
  return positions;
}

}  // namespace

Table readTable(const Node& experiment, Numbers bulk) {
  const Node source = experiment["table"];
  source.allowOnly({"columns", "rows", "packed"});
  const std::vector<ColumnHeading> headings = readHeadings(source["columns"]);
  if (headings.empty()) throw Problem("problem.missing-key", {{"path", labelRef("table")}});
  const Cells cells(source, headings.size(), bulk);
  const auto columnAt = [&](Index column) {
    if (const auto numbers = cells.soundNumbers(column); numbers && headings[column].type == ColumnType::number) {
      return Column{.name = headings[column].name, .cells = {numbers->begin(), numbers->end()}};
    }
    return readColumn(headings[column], cells.rowCount(), [&](Index row) { return cells.at(row, column); });
  };

  Table table{.rowCount = cells.rowCount()};
  const bool hasTarget = experiment["target"].isGiven();
  const Index target = hasTarget ? positionOf(experiment["target"], headings) : headings.size();
  for (const Index feature : readFeatures(experiment["features"], headings, target)) {
    table.features.push_back(columnAt(feature));
  }
  if (hasTarget) table.target = columnAt(target);
  return table;
}

}  // namespace plainfit
