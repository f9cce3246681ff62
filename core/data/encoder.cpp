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
}  /// Worked out for all features at once, since the cells lie row after row.
struct Spreads {
  Spreads(const Matrix& rows, Scaling scaling)
      : min(rows.columns(), std::numeric_limits<double>::infinity()),
        max(rows.columns(), -std::numeric_limits<double>::infinity()),
        mean(rows.columns()),
        squares(rows.columns()) {
    for (Index row = 0; row < rows.rows(); ++row) {
      const Numbers cells = rows[row];
      for (Index feature = 0; feature < cells.size(); ++feature) {
        min[feature] = std::min(min[feature], cells[feature]);
        max[feature] = std::max(max[feature], cells[feature]);
        mean[feature] += cells[feature];
      }
    }
    for (double& total : mean) total /= static_cast<double>(rows.rows());
    for (Index row = 0; scaling == Scaling::standard && row < rows.rows(); ++row) {
      const Numbers cells = rows[row];
      for (Index feature = 0; feature < cells.size(); ++feature)
        squares[feature] += square(cells[feature] - mean[feature]);
    }
  }

  std::vector<double> min;
  std::vector<double> max;
  std::vector<double> mean;
  std::vector<double> squares;
};

}  // namespace

Value Input::ref() const {
  if (!label) return columnRef(column->name);
  return Record{{"column", column->name}, {"is", column->written(*label)}};
}

Value Input::told(double value) const { return column->type == ColumnType::number ? column->told(value) : value; }

Encoder::Encoder(std::span<const Column> columns, const Matrix& training, Scaling scaling) : columns_(columns) {
  const Spreads spreads(training, scaling);
  for (Index feature = 0; feature < columns.size(); ++feature) {
    Input input{.column = &columns[feature], .feature = feature, .place = placeCount_};
    if (scaling == Scaling::range) {
      input.offset = spreads.min[feature];
      input.spread = spreads.max[feature] - spreads.min[feature];
    } else if (scaling == Scaling::standard) {
      input.offset = spreads.mean[feature];
      input.spread = std::sqrt(spreads.squares[feature] / static_cast<double>(training.rows()));
    }
    addFeature(input, training, isConstant(spreads.min[feature], spreads.max[feature]));
    if (size() > mostInputs || static_cast<double>(size()) * static_cast<double>(training.rows()) > mostEncodedCells) {
      throw Problem("problem.too-many-inputs", {{"column", columnRef(columns[feature].name)}, {"count", size()}});
    }
  }
}

void Encoder::addFeature(const Input& whole, const Matrix& training, bool isConstant) {
  const Column& column = *whole.column;
  if (column.type == ColumnType::text) {
    notices_.push_back({"notice.text-column", {{"column", columnRef(column.name)}}});
    return;
  }
  const bool oneHot = column.type == ColumnType::nominal;
  placeCount_ += oneHot ? column.labels.size() : 1;
  if (isConstant) {
    notices_.push_back({"notice.constant-column", {{"column", columnRef(column.name)}}});
  } else if (oneHot) {
    std::vector<bool> occurs(column.labels.size());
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
