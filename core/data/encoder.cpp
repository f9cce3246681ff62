#include "data/encoder.h"

#include <algorithm>

#include "base/parameters.h"

namespace plainfit {
namespace {

constexpr Index mostInputs = 2000;
constexpr double mostEncodedCells = 25e6;

/// True also where the values differ by rounding alone, as 0.3 and 0.1 + 0.2 do: scaling would blow that up.
bool isConstant(double min, double max) {
  const double rounding = 2 * std::numeric_limits<double>::epsilon() * std::max(std::abs(min), std::abs(max));
  return max - min <= std::max(rounding, 1 / largestNumber);
}

}  // namespace

Value Input::ref() const noexcept {
  const Index width = column->images.width;
  if (pixel) return termRef("term.pixel", {{"down", 1 + (*pixel / width)}, {"across", 1 + (*pixel % width)}});
  if (!label) return columnRef(column->name);
  return Record{{"column", column->name}, {"is", column->written(*label)}};
}

Value Input::told(double value) const noexcept {
  return column->type == ColumnType::number ? column->told(value) : value;
}

Encoder::Encoder(std::span<const Column> columns, const Matrix& training, std::span<const Spread> spreads,
                 Scaling scaling)
    : columns_(columns), scaling_(scaling) {
  for (Index feature = 0; feature < columns.size(); ++feature) {
    Input input{.column = &columns[feature], .feature = feature, .place = placeCount_};
    if (scaling == Scaling::range) {
      input.offset = spreads[feature].min;
      input.spread = spreads[feature].max - spreads[feature].min;
    } else if (scaling == Scaling::standard) {
      input.offset = spreads[feature].mean;
      input.spread = spreads[feature].deviation;
    }
    addFeature(input, training, isConstant(spreads[feature].min, spreads[feature].max));
    if (size() > mostInputs || static_cast<double>(size()) * static_cast<double>(training.rows()) > mostEncodedCells) {
      throw Problem("problem.too-many-inputs", {{"column", columnRef(columns[feature].name)}, {"count", size()}});
    }
  }
  findRuns();
}

void Encoder::addFeature(const Input& whole, const Matrix& training, bool isConstant) {
  const Column& column = *whole.column;
  if (column.type == ColumnType::text) {
    notices_.push_back({"notice.text-column", {{"column", columnRef(column.name)}}});
    return;
  }
  if (column.type == ColumnType::image) {
    if (size() + column.images.pixelCount() > mostInputs)
      throw Problem("problem.too-many-pixels", {{"column", columnRef(column.name)}, {"max", mostInputs}});
    for (Index pixel = 0; pixel < column.images.pixelCount(); ++pixel)
      inputs_.push_back({.column = &column, .feature = whole.feature, .place = placeCount_++, .pixel = pixel});
    return;
  }
  const bool oneHot = column.type == ColumnType::nominal;
  placeCount_ += oneHot ? column.labels.size() : 1;
  if (isConstant) {
    notices_.push_back({"notice.constant-column", {{"column", columnRef(column.name)}}});
  } else if (oneHot) {
    Flags occurs(column.labels.size());
    for (const double label : training.column(whole.feature)) occurs[static_cast<Index>(label)] = true;
    for (Index label = 0; label < occurs.size(); ++label) {
      if (occurs[label])
        inputs_.push_back({.column = &column,
                           .feature = whole.feature,
                           .label = static_cast<double>(label),
                           .place = whole.place + label});
    }
  } else {
    inputs_.push_back(whole);
  }
}

std::vector<double> Encoder::placesOf(Numbers features) const {
  std::vector<double> places;
  for (Index feature = 0; feature < columns_.size(); ++feature) {
    const Column& column = columns_[feature];
    if (column.type == ColumnType::number || column.type == ColumnType::ordinal) places.push_back(features[feature]);
    for (Index pixel = 0; pixel < column.images.pixelCount(); ++pixel)
      places.push_back(column.images.grey(features[feature], pixel));
    for (Index label = 0; column.type == ColumnType::nominal && label < column.labels.size(); ++label) {
      places.push_back(features[feature] == static_cast<double>(label) ? 1 : 0);
    }
  }
  return places;
}

bool Encoder::isScaled() const { return std::ranges::any_of(inputs_, &Input::isScaled); }

std::vector<double> Encoder::encode(Numbers features) const {
  const Matrix encoded = encode(Matrix::ofRow(features));
  return {encoded.cells().begin(), encoded.cells().end()};
}

}  // namespace plainfit
