#include "document/read_table.h"

#include <algorithm>
#include <cmath>

#include "base/parameters.h"
#include "data/comparison.h"
#include "data/derived.h"
#include "document/names.h"

namespace plainfit {
namespace {

std::vector<ColumnHeading> readHeadings(const Node& columns) {
  std::vector<ColumnHeading> headings;

  for (const Node& column : columns.items()) {
    ColumnHeading heading;
    if (column.value().as<Record>() == nullptr) {
      heading.name = column.text();
    } else {
      column.allowOnly({"name", "type", "values", "format", "note", "derive", "width", "height"});
      heading = {.name = column["name"].text(), .values = column["values"].list()};
      if (column["type"].isGiven()) heading.type = column["type"].choice<ColumnType>(columnTypeNames);
      if (column["width"].isGiven()) heading.width = column["width"].whole(0, 1'000'000);
      if (column["height"].isGiven()) heading.height = column["height"].whole(0, 1'000'000);
    }
    if (std::ranges::count(headings, heading.name, &ColumnHeading::name) > 0)
      throw Problem("problem.repeated-column", {{"column", columnRef(heading.name)}});
    headings.push_back(heading);
  }
  return headings;
}

/// A document's cells, whichever way they came.
class Cells {
 public:
  /// A row may end after its `fewest` cells, where only derived columns follow.
  Cells(const Node& table, Index columnCount, Index fewest, const SharedNumbers& bulk) : bulk_(bulk) {
    if (table["packed"].isGiven()) {
      for (const Node& column : table["packed"].items()) packed_.push_back(column.isGiven() ? &column.list() : nullptr);
      if (packed_.size() != columnCount) throw Problem("problem.bad-request");
      rowCount_ = columnCount == 0 ? 0 : bulk.size() / columnCount;
      return;
    }
    for (const Node& row : table["rows"].items()) {
      if (row.list().size() != columnCount && row.list().size() != fewest) {
        throw Problem("problem.wrong-cell-count",
                      {{"row", rowRef(rows_.size())}, {"found", row.list().size()}, {"expected", columnCount}});
      }
      rows_.push_back(&row.list());
    }
    rowCount_ = rows_.size();
  }

  [[nodiscard]] Index rowCount() const { return rowCount_; }

  /// The column, if its cells came just as it holds them, and so need no reading one by one.
  [[nodiscard]] std::optional<Column> readyMade(Index index, const ColumnHeading& heading) const {
    if (packed_.empty() || !heading.type || heading.type == ColumnType::image) return std::nullopt;
    const SharedNumbers cells = bulk_.part(index * rowCount_, rowCount_);
    const bool isComplete = areAllWithin(cells, largestNumber);
    const List* values = packed_[index];
    const bool isReady = heading.type == ColumnType::number
                             ? values == nullptr && (isComplete || areWithinLimit(cells))
                             : values != nullptr && *values == heading.values && arePositions(cells, values->size());
    if (!isReady) return std::nullopt;
    Column column = readColumn(heading, 0, [](Index /*row*/) { return Value(); });
    column.cells = cells;
    column.mayHaveGaps = !isComplete;
    return column;
  }

  /// Likewise a column of texts whose order does not matter.
  [[nodiscard]] std::optional<Column> unsortedTexts(Index index, const ColumnHeading& heading) const {
    if (packed_.empty() || packed_[index] == nullptr || heading.type != ColumnType::text || !heading.values.empty())
      return std::nullopt;
    const SharedNumbers cells = bulk_.part(index * rowCount_, rowCount_);
    if (!arePositions(cells, packed_[index]->size())) return std::nullopt;
    return Column{.name = heading.name, .type = ColumnType::text, .labels = *packed_[index], .cells = cells};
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
  SharedNumbers bulk_;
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

/// A document's columns, each read or derived when it is asked for.
class Columns {
 public:
  Columns(const Node& table, const SharedNumbers& bulk)
      : written_(table["columns"].items()),
        headings_(readHeadings(table["columns"])),
        cells_(table, headings_.size(), givenCount(), bulk),
        derived_(headings_.size()) {}

  [[nodiscard]] const std::vector<ColumnHeading>& headings() const { return headings_; }
  [[nodiscard]] Index rowCount() const { return cells_.rowCount(); }
  Column named(const Node& name) { return at(positionOf(name, headings_)); }

  /// For a model that reads words, to which the texts' order means nothing.
  Column unsortedAt(Index column) {
    std::optional<Column> texts = isDerived(column) ? std::nullopt : cells_.unsortedTexts(column, headings_[column]);
    return texts ? std::move(*texts) : at(column);
  }

  Column at(Index column) {
    if (isDerived(column)) {
      std::optional<Column>& known = derived_[column];
      if (!known) known = deriveColumn(headings_[column], derivationOf(column));
      return *known;
    }
    if (auto ready = cells_.readyMade(column, headings_[column])) return std::move(*ready);
    return readColumn(headings_[column], rowCount(), [&](Index row) { return cells_.at(row, column); });
  }

 private:
  [[nodiscard]] bool isDerived(Index column) const {
    return written_[column].value().as<Record>() != nullptr && written_[column]["derive"].isGiven();
  }

  [[nodiscard]] Index givenCount() const {
    Index count = written_.size();
    while (count > 0 && isDerived(count - 1)) --count;
    return count;
  }

  Derivation derivationOf(Index column) {
    const Node source = written_[column]["derive"];
    source.allowOnly({"how", "of", "cuts"});
    Derivation derivation{.how = source["how"].choice<Derivation::How>(derivationNames)};
    for (const Node& name : source["of"].items()) {
      // Only from columns before it, so none can depend on itself.
      if (positionOf(name, headings_) >= column)
        throw Problem("problem.derivation", {{"column", columnRef(headings_[column].name)}});
      derivation.sources.push_back(named(name));
    }
    for (const Node& cut : source["cuts"].items()) derivation.cuts.push_back(cut.number(-largestNumber, largestNumber));
    return derivation;
  }

  std::vector<Node> written_;
  std::vector<ColumnHeading> headings_;
  Cells cells_;
  std::vector<std::optional<Column>> derived_;
};

/// A picture can only be a feature.
Column unlessImage(Column column) {
  if (column.type == ColumnType::image) throw Problem("problem.image-as-label", {{"column", columnRef(column.name)}});
  return column;
}

Flags readFilter(const Node& filter, Columns& columns) {
  Flags isKept(filter.list().empty() ? 0 : columns.rowCount(), true);
  for (const Node& condition : filter.items()) {
    const std::vector<Node> parts = condition.items();
    if (parts.size() != 3) throw Problem("problem.filter-shape");
    const Column column = unlessImage(columns.named(parts[0]));
    const auto test = comparisonIn(column, parts[1].choice<Sign>(signNames), parts[2].value());
    if (!test)
      throw Problem("problem.filter-value",
                    {{"column", columnRef(column.name)}, {"value", labelRef(parts[2].value())}});
    for (Index row = 0; row < isKept.size(); ++row) isKept[row] = isKept[row] && test->holdsFor(column.cells[row]);
  }
  return isKept;
}

Column asGroups(const Column& column) {
  constexpr Index mostGroups = 50;
  Column groups = asClasses(unlessImage(column));
  if (groups.labels.size() > mostGroups)
    throw Problem("problem.too-many-groups", {{"column", columnRef(column.name)}, {"max", mostGroups}});
  return groups;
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

bool arePositions(Numbers cells, Index count) {
  return std::ranges::none_of(
      cells, [&](double cell) { return cell < 0 || cell >= static_cast<double>(count) || cell > std::floor(cell); });
}

Table readTable(const Node& experiment, const SharedNumbers& bulk, bool readsWords) {
  const Node source = experiment["table"];
  source.allowOnly({"columns", "rows", "packed"});
  if (source["columns"].list().empty()) throw Problem("problem.missing-key", {{"path", labelRef("table")}});
  Columns columns(source, bulk);
  const std::vector<ColumnHeading>& headings = columns.headings();
  Table table{.rowCount = columns.rowCount()};
  const bool hasTarget = experiment["target"].isGiven();
  const Index target = hasTarget ? positionOf(experiment["target"], headings) : headings.size();
  for (const Index feature : readFeatures(experiment["features"], headings, target)) {
    table.features.push_back(readsWords ? columns.unsortedAt(feature) : columns.at(feature));
  }
  if (hasTarget) table.target = unlessImage(columns.at(target));
  if (experiment["groupBy"].isGiven()) table.groups = asGroups(columns.named(experiment["groupBy"]));
  table.isKept = readFilter(experiment["filter"], columns);
  return table;
}

}  // namespace plainfit
