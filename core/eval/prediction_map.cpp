#include "eval/prediction_map.h"

#include <algorithm>
#include <cmath>

namespace plainfit {
namespace {

/// The cells of a square, quarter by quarter, so that cells close in the list are close on the map.
void listSquare(const Grid& grid, Index left, Index bottom, Index side, std::vector<Index>& cells) {
  const auto evenBits = [](Index bits) {
    return (bits & 1U) | (bits >> 1U & 2U) | (bits >> 2U & 4U) | (bits >> 3U & 8U);
  };
  cells.resize(side * side);
  Index count = 0;
  for (Index place = 0; place < side * side; ++place) {
    const Index column = left + evenBits(place);
    const Index cell = ((bottom + evenBits(place >> 1U)) * grid.across()) + column;
    if (column < grid.across() && cell < grid.size()) cells[count++] = cell;
  }
  cells.resize(count);
}

}  // namespace

Grid::Grid(const Table& table, const std::vector<MapAxis>& axes, std::vector<double> held) : held_(std::move(held)) {
  ticks_.fill({held_.front()});
  for (Index place = 0; place < axes.size(); ++place) {
    const MapAxis& axis = axes[place];
    const List& labels = table.features[axis.feature].labels;
    const double width = (axis.to - axis.from) / static_cast<double>(axis.count);
    features_.at(place) = axis.feature;
    ticks_.at(place).resize(axis.count);
    for (Index tick = 0; tick < axis.count; ++tick) {
      const double value = axis.from + (width * (static_cast<double>(tick) + 0.5));
      ticks_.at(place)[tick] =
          labels.empty() ? value : std::clamp(std::round(value), 0.0, static_cast<double>(labels.size()) - 1);
    }
  }
}

Matrix Grid::featuresOf(std::span<const Index> cells) const {
  Matrix features(cells.size(), held_.size());
  for (Index row = 0; row < cells.size(); ++row) {
    copyInto(features[row], held_);
    // The first axis last, since a missing second one stands in for feature 0.
    features[row][features_[1]] = ticks_[1][cells[row] / across()];
    features[row][features_[0]] = ticks_[0][cells[row] % across()];
  }
  return features;
}

Job predictGrid(const Run* run, Grid grid, std::vector<double>* map) {
  // At worst a prediction reads every training cell, so large tables get small tiles.
  const Index side = run->data().train().features.cells().size() > 250'000 ? 4 : 16;
  map->resize(2 * grid.size());
  std::vector<Index> cells;
  for (Index bottom = 0; bottom * grid.across() < grid.size(); bottom += side) {
    for (Index left = 0; left < grid.across(); left += side) {
      listSquare(grid, left, bottom, side, cells);
      const Predictions predictions = run->model().predictor()->predictTile(grid.featuresOf(cells));
      for (Index row = 0; row < cells.size(); ++row) {
        (*map)[cells[row]] = answerIn(run->data(), predictions, row);
        (*map)[grid.size() + cells[row]] = confidenceIn(predictions, row);
      }
      co_yield static_cast<double>(cells.front()) / static_cast<double>(grid.size());
    }
  }
}

}  // namespace plainfit
