#include "exercises/program/variation.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "document/names.h"
#include "document/pointer.h"

namespace plainfit {
namespace {

constexpr Index fewestRows = 3;
constexpr Index mostRows = 16;

std::string pathOf(const std::string& parent, Index place) { return parent + "/" + std::to_string(place); }

double roundedTo(double fineness, double number) { return (std::round(number * fineness) / fineness) + 0.0; }

}  // namespace

Variation::Variation(Value experiment, std::vector<std::string> arguments)
    : document_(std::move(experiment)),
      experiment_(readExperiment(Node(document_, "experiment"), {})),
      arguments_(std::move(arguments)) {
  const Node table = Node(document_)["table"];
  for (Index column = 0; column < table["columns"].list().size(); ++column) columns_.push_back(rangeOf(table, column));
}

Variation::ColumnRange Variation::rangeOf(const Node& table, Index column) const {
  const Node heading = table["columns"].items()[column];
  ColumnRange range{.name = heading.value().as<Record>() == nullptr ? heading.text() : heading["name"].text()};
  // Its drawn cells would not be the ones that the model works out.
  if (heading.value().as<Record>() != nullptr && heading["derive"].isGiven())
    throw Problem("problem.program-derived", {{"column", columnRef(range.name)}});
  const std::vector<Column>& features = experiment_.table.features;
  const auto feature = std::ranges::find(features, range.name, &Column::name);
  const std::optional<Column>& target = experiment_.table.target;
  range.isAmount = feature != features.end()
                       ? feature->type == ColumnType::number && !experiment_.model->labelsOnly
                       : target && target->name == range.name && target->type == ColumnType::number;
  for (const Node& row : table["rows"].items()) {
    if (!row.list()[column].isNull()) range.cells.add(row.list()[column]);
  }
  if (!range.isAmount || range.cells.empty()) return range;
  const std::vector<double> numbers = numbersIn(range.cells);
  range.min = std::ranges::min(numbers);
  range.max = std::ranges::max(numbers);
  if (range.min == range.max) {
    const double room = std::max(2.0, std::abs(range.min));
    range.min -= room;
    range.max += room;
  }
  // Among few possible values, nearly every draw would rest on a tie.
  const auto isTooCoarse = [&](double number) {
    return range.fineness * (range.max - range.min) < 20 || roundedTo(range.fineness, number) != number;
  };
  while (range.fineness * (range.max - range.min) < 1e4 && std::ranges::any_of(numbers, isTooCoarse))
    range.fineness *= 10;
  return range;
}

bool Variation::isGiven(const std::string& path) const {
  return std::ranges::any_of(arguments_,
                             [&](const std::string& given) { return (path + "/").starts_with(given + "/"); });
}

const Parameter* Variation::parameterAt(const std::string& pointer) const {
  for (const Parameter& parameter : experiment_.model->parameters) {
    if (pointer == std::string("/model/params/") + parameter.name) return &parameter;
  }
  return nullptr;
}

/// With no cell to stay near, anywhere in the column's range.
Value Variation::drawCell(const ColumnRange& column, const Value& near, Random& random) {
  if (column.cells.empty()) return near;
  // Some labels change, so that neighbouring rows disagree.
  if (!column.isAmount)
    return !near.isNull() && random.below(4) > 0 ? near : column.cells[random.below(column.cells.size())];
  const auto* number = near.as<double>();
  const bool isInRange = number != nullptr && *number >= column.min && *number <= column.max;
  const double reach = 0.25 * (column.max - column.min);
  const double low = isInRange ? std::max(column.min, *number - reach) : column.min;
  const double high = isInRange ? std::min(column.max, *number + reach) : column.max;
  return roundedTo(column.fineness, random.between(low, high));
}

/// Now and then a column keeps to a tenth of its range, or a program could ignore the narrower ones and still be right.
std::vector<Variation::ColumnRange> Variation::drawRanges(Random& random) const {
  std::vector<ColumnRange> ranges = columns_;
  for (ColumnRange& range : ranges) {
    if (!range.isAmount || random.below(3) > 0) continue;
    const double width = (range.max - range.min) / 10;
    range.fineness *= 10;
    range.min = random.between(range.min, range.max - width);
    range.max = range.min + width;
  }
  return ranges;
}

List Variation::drawRows(const std::vector<ColumnRange>& ranges, Random& random) const {
  const Node document(document_);
  const List& all = document["table"]["rows"].list();
  std::vector<Index> chosen = indexesBelow(all.size());
  // A split may name rows by their places.
  if (isGiven("/table/rows") && document["split"].record().empty() && all.size() > fewestRows) {
    random.shuffle(chosen);
    chosen.resize(fewestRows + random.below(std::min(all.size(), mostRows) - fewestRows + 1));
  }
  return listOf(chosen.size(), [&](Index row) {
    return listOf(columns_.size(), [&](Index column) {
      const Value& cell = (*all[chosen[row]].as<List>())[column];
      return !cell.isNull() && isGiven(pathOf(pathOf("/table/rows", row), column))
                 ? drawCell(ranges[column], cell, random)
                 : cell;
    });
  });
}

List Variation::drawQueries(const std::vector<ColumnRange>& ranges, Random& random) const {
  const List& queries = Node(document_)["queries"].list();
  const std::vector<Column>& features = experiment_.table.features;
  return listOf(queries.size(), [&](Index query) {
    return listOf(features.size(), [&](Index feature) {
      if (!isGiven(pathOf(pathOf("/queries", query), feature))) return (*queries[query].as<List>())[feature];
      return drawCell(*std::ranges::find(ranges, features[feature].name, &ColumnRange::name), {}, random);
    });
  });
}

Value Variation::drawSetting(const Parameter& parameter, const Value& own, const std::string& path,
                             Random& random) const {
  using Kind = Parameter::Kind;
  if (parameter.kind == Kind::numbers && own.as<List>() != nullptr) {
    const List& items = *own.as<List>();
    return listOf(items.size(),
                  [&](Index item) { return drawSetting(parameter, items[item], pathOf(path, item), random); });
  }
  if (!isGiven(path)) return own;
  if (parameter.kind == Kind::flag) return random.below(2) == 0;
  if (parameter.kind == Kind::choice) return parameter.options[random.below(parameter.options.size())];
  const auto* number = own.as<double>();
  if (number == nullptr || parameter.kind == Kind::label) return own;
  if (parameter.kind == Kind::whole) return 1 + random.below(static_cast<Index>((2 * *number) + 2));
  if (parameter.logarithmic && *number > 0) {
    constexpr std::array factors{0.2, 0.5, 1.0, 1.5, 2.0};
    return roundedTo(1e12, *number * factors.at(random.below(factors.size())));
  }
  const double reach = std::max(1.0, std::abs(*number));
  return roundedTo(10, random.between(std::max(parameter.legal.min, *number - reach),
                                      std::min(parameter.legal.max, *number + reach)));
}

Value Variation::draw(Random& random) const {
  Value drawn = document_;
  if (experiment_.model->input != InputKind::none) {
    const std::vector<ColumnRange> ranges = drawRanges(random);
    setValueAt(drawn, "/table/rows", drawRows(ranges, random));
    setValueAt(drawn, "/queries", drawQueries(ranges, random));
  }
  for (const Parameter& parameter : experiment_.model->parameters) {
    const std::string path = std::string("/model/params/") + parameter.name;
    if (const Value* own = valueAt(document_, path))
      setValueAt(drawn, path, drawSetting(parameter, *own, path, random));
  }
  if (isGiven("/scaling")) setValueAt(drawn, "/scaling", scalingNames.at(random.below(scalingNames.size())));
  return drawn;
}

Value Variation::nudged(Value experiment, double sign) const {
  const Value* found = valueAt(experiment, "/table/rows");
  if (found == nullptr) return experiment;
  List rows = *found->as<List>();
  Random random(1);
  for (Value& row : rows) {
    for (Index column = 0; column < columns_.size(); ++column) {
      Value& cell = row.edit<List>()[column];
      const ColumnRange& range = columns_[column];
      if (range.isAmount && !cell.isNull())
        cell = *cell.as<double>() + (sign * 1e-9 * (range.max - range.min) * random.between(-1, 1));
    }
  }
  setValueAt(experiment, "/table/rows", rows);
  return experiment;
}

}  // namespace plainfit
