#include "data/categories.h"

#include <algorithm>
#include <iterator>
#include <numeric>

#include "base/formula.h"

namespace plainfit {
namespace {

void cutNumbers(Numbers cells, Categories::Attribute& attribute) {
  constexpr Index mostValues = 10;
  constexpr Index binCount = 5;
  std::vector<double> sorted;
  sorted.reserve(cells.size());
  for (const Index row : orderOf(cells)) sorted.push_back(cells[row]);
  std::ranges::unique_copy(sorted, std::back_inserter(attribute.values));
  std::vector<double>& cuts = attribute.cuts;
  if (attribute.values.size() <= mostValues) {
    for (Index place = 1; place < attribute.values.size(); ++place)
      cuts.push_back(std::midpoint(attribute.values[place - 1], attribute.values[place]));
    return;
  }
  const double belowLast = attribute.values[attribute.values.size() - 2];
  attribute.values.clear();
  for (Index bin = 1; bin < binCount; ++bin) {
    const double cut = std::min(belowLast, sorted[(bin * sorted.size() / binCount) - 1]);
    if (cuts.empty() || cut > cuts.back()) cuts.push_back(cut);
  }
}

}  // namespace

Value Categories::Attribute::name(Index own) const {
  if (column->type != ColumnType::number) return column->told(static_cast<double>(own));
  if (!values.empty()) return column->told(values[own]);
  Formula bounds;
  if (own > 0) bounds.add(">", column->told(cuts[own - 1]));
  if (own > 0 && own < cuts.size()) bounds.add(",");
  return own < cuts.size() ? bounds.add("≤", column->told(cuts[own])) : bounds;
}

Value Categories::Attribute::statement(Index own) const {
  Formula said;
  if (column->type != ColumnType::number || !values.empty()) return said.add(columnRef(column->name), "=", name(own));
  if (own == cuts.size()) return said.add(columnRef(column->name), ">", column->told(cuts.back()));
  if (own > 0) said.add(column->told(cuts[own - 1]), "<");
  return said.add(columnRef(column->name), "≤", column->told(cuts[own]));
}

Categories::Categories(const Dataset& data) {
  constexpr Index mostCategories = 5000;
  List binned;
  for (Index feature = 0; feature < data.table().features.size(); ++feature) {
    const Column& column = data.table().features[feature];
    if (column.type == ColumnType::text) {
      notices_.push_back({"notice.text-column", {{"column", columnRef(column.name)}}});
      continue;
    }
    Attribute attribute{.column = &column, .feature = feature, .first = size(), .count = column.labels.size()};
    if (column.type == ColumnType::number) {
      cutNumbers(data.train().features.column(feature), attribute);
      attribute.count = attribute.cuts.size() + 1;
      if (attribute.values.empty()) binned.add(columnRef(column.name));
    }
    attributes_.push_back(std::move(attribute));
    if (size() > mostCategories)
      throw Problem("problem.too-many-inputs", {{"column", columnRef(column.name)}, {"count", size()}});
  }
  if (!binned.empty()) notices_.push_back({"notice.binned", {{"columns", binned}}});
}

void Categories::find(Numbers features, std::vector<Index>& categories) const {
  categories.resize(attributes_.size());
  for (Index place = 0; place < attributes_.size(); ++place) {
    const Attribute& each = attributes_[place];
    const double cell = features[each.feature];
    Index own = each.column->type == ColumnType::number ? 0 : static_cast<Index>(cell);
    for (const double cut : each.cuts) own += cut < cell ? 1 : 0;
    categories[place] = each.first + own;
  }
}

std::vector<Index> Categories::of(Numbers features) const {
  std::vector<Index> categories;
  find(features, categories);
  return categories;
}

}  // namespace plainfit
