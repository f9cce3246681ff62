#include "eval/prediction_map.h"

#include <algorithm>
#include <cmath>

namespace plainfit {
namespace {

/// An axis's distinct values. On an axis of labels, many neighbouring cells share one.
struct Distinct {
  explicit Distinct(Numbers ticks) {
    for (const double tick : ticks) {
      if (values.empty() || tick != values.back()) values.push_back(tick);
      placeOfTick.push_back(values.size() - 1);
    }
  }
  [[nodiscard]] Numbers part(Index first, Index most) const {
    return Numbers(values).subspan(first, std::min(most, values.size() - first));
  }

  std::vector<double> values;
  std::vector<Index> placeOfTick;
};

/// Spreads the answers for distinct values over all the cells that share them.
std::vector<double> spreadOut(Numbers answers, const Distinct& across, const Distinct& up) {
  std::vector<double> map;
  for (const Index layer : {0, 1}) {
    for (const Index line : up.placeOfTick) {
      const Numbers own = answers.subspan(((layer * up.values.size()) + line) * across.values.size());
      for (const Index column : across.placeOfTick) map.push_back(own[column]);
    }
  }
  return map;
}

/// `corner` starts at the tile's first cell in a map that is `width` cells wide and has `size` in all.
void writeTile(const Run& run, const Decision& decision, const Tile& tile, std::span<double> corner, Index width,
               Index size) {
  const Predictions predictions = run.model().predictor()->predictTile(tile);
  for (Index line = 0, cell = 0; line < tile.up.size(); ++line) {
    for (Index place = line * width; place < (line * width) + tile.across.size(); ++place, ++cell) {
      const Answer answer = answerIn(run.data(), decision, predictions, cell);
      corner[place] = answer.cell;
      corner[size + place] = answer.confidence;
    }
  }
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

Job predictGrid(const Run* run, Decision decision, Grid grid, std::vector<double>* map) {
  // At worst a prediction reads every training cell, so large tables get small tiles.
  const Index widest = run->data().train().features.cells().size() > 250'000 ? 8 : 32;
  Tile tile = grid.whole();
  const Distinct across(tile.across);
  const Distinct up(tile.up);
  const Index width = across.values.size();
  const Index size = width * up.values.size();
  map->resize(2 * size);
  for (Index bottom = 0; bottom < up.values.size(); bottom += Tile::tallest) {
    for (Index left = 0; left < width; left += widest) {
      tile.across = across.part(left, widest);
      tile.up = up.part(bottom, Tile::tallest);
      writeTile(*run, decision, tile, std::span(*map).subspan((bottom * width) + left), width, size);
      co_yield static_cast<double>(bottom * width) / static_cast<double>(size);
    }
  }
  if (size < grid.whole().size()) *map = spreadOut(*map, across, up);
}

}  // namespace plainfit
