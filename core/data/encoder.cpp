#include "data/encoder.h"

#include <algorithm>
#include <set>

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

Value Input::ref() const {
  if (!label) return columnRef(column->name);
  return Record{{"column", column->name}, {"is", column->written(*label)}};
}

Value Input::told(double value) const { return column->type == ColumnType::number ? column->told(value) : value; }

Encoder::Encoder(std::span<const Column> columns, const Matrix& training, Scaling scaling) : columns_(columns) {
  std::vector<double> values(training.rows());
  for (Index feature = 0; feature < columns.size(); ++feature) {
    for (Index row = 0; row < training.rows(); ++row) values[row] = training[row][feature];
    addFeature(columns[feature], feature, values, scaling);
    if (size() > mostInputs || static_cast<double>(size()) * static_cast<double>(training.rows()) > mostEncodedCells) {
      throw Problem("problem.too-many-inputs", {{"column", columnRef(columns[feature].name)}, {"count", size()}});
    }
  }
}

void Encoder::addFeature(const Column& column, Index feature, Numbers values, Scaling scaling) {
  if (column.type == ColumnType::text) {
    notices_.push_back({"notice.text-column", {{"column", columnRef(column.name)}}});
    return;
  }
  const bool oneHot = column.type == ColumnType::nominal;
  const Index firstPlace = placeCount_;
  placeCount_ += oneHot ? column.labels.size() : 1;

  const auto [min, max] = std::ranges::minmax(values);
  if (isConstant(min, max)) {
    notices_.push_back({"notice.constant-column", {{"column", columnRef(column.name)}}});
  } else if (oneHot) {
    for (const double label : std::set<double>(values.begin(), values.end())) {
      inputs_.push_back(
          {.column = &column, .feature = feature, .label = label, .place = firstPlace + static_cast<Index>(label)});
    }
  } else {
    Input input{.column = &column, .feature = feature, .place = firstPlace};
    if (scaling == Scaling::range) {
      input.offset = min;
      input.spread = max - min;
    } else if (scaling == Scaling::standard) {
      input.offset = mean(values);
      input.spread = std::sqrt(variance(values));
    }
    inputs_.push_back(input);
  }
}

std::vector<double> Encoder::placesOf(Numbers features) const {
  std::vector<double> places;
  for (Index feature = 0; feature < columns_.size(); ++feature) {
    const Column& column = columns_[feature];
    if (column.type == ColumnType::number || column.type == ColumnType::ordinal) places.push_back(features[feature]);
    for (Index label = 0; column.type == ColumnType::nominal && label < column.labels.size(); ++label) {
      places.push_back(features[feature] == static_cast<double>(label) ? 1 : 0);
    }
  }
  return places;
}

bool Encoder::isScaled() const { return std::ranges::any_of(inputs_, &Input::isScaled); }

Matrix Encoder::encode(const Matrix& features) const {
  Matrix encoded(features.rows(), size());
  for (Index row = 0; row < features.rows(); ++row) {
    for (Index input = 0; input < size(); ++input) encoded[row][input] = inputs_[input].scaled(features[row]);
  }
  return encoded;
}

std::vector<double> Encoder::encode(Numbers features) const {
  const Matrix encoded = encode(Matrix::ofRow(features));
  return {encoded.cells().begin(), encoded.cells().end()};
}

}  // namespace plainfit
