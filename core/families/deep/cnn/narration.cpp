#include "families/deep/cnn/narration.h"

#include <algorithm>

#include "families/deep/unit_formula.h"
#include "model/chances.h"

namespace plainfit::deep {
namespace {

/// A value among a layer's outputs.
struct Spot {
  Spot(Index place, Shape shape)
      : channel(place % shape.channels),
        across(place / shape.channels % shape.width),
        down(place / shape.channels / shape.width) {}
  Index channel;
  Index across;
  Index down;
};

/// The numbers in the 3 × 3 cells around a spot, row after row. Beyond the edge they are 0.
Floats patchAround(const Floats& maps, Shape shape, Spot spot) {
  Floats patch(filterSide * filterSide * shape.channels);
  for (Index tap = 0; tap < filterSide * filterSide; ++tap) {
    // Counted from 1, so that the cell before the edge is 0.
    const Index down = spot.down + (tap / filterSide);
    const Index across = spot.across + (tap % filterSide);
    if (down == 0 || across == 0 || down > shape.height || across > shape.width) continue;
    copyFloats(&patch[tap * shape.channels], &maps[(((down - 1) * shape.width) + across - 1) * shape.channels],
               shape.channels);
  }
  return patch;
}

List windowOf(const Floats& maps, Shape shape, Spot spot) {
  List window;
  for (Index down = 2 * spot.down; down < std::min((2 * spot.down) + 2, shape.height); ++down) {
    for (Index across = 2 * spot.across; across < std::min((2 * spot.across) + 2, shape.width); ++across)
      window.add(maps[(((down * shape.width) + across) * shape.channels) + spot.channel]);
  }
  return window;
}

Record layerTold(const PicturePass& told, Index layer) {
  const Shape before = told.architecture->shapes[layer];
  const Shape after = told.architecture->shapes[layer + 1];
  const Floats& input = told.pass.values[layer];
  const Floats& output = told.pass.values[layer + 1];
  const auto largest = static_cast<Index>(std::ranges::max_element(output) - output.begin());
  const Spot spot(largest, after);
  const FloatView weights = told.network->weightsOf(layer);
  Record facts{{"layer", layer + 1},      {"count", after.channels},   {"width", after.width}, {"height", after.height},
               {"map", spot.channel + 1}, {"across", spot.across + 1}, {"down", spot.down + 1}};
  switch (told.architecture->types[layer]) {
    case LayerType::convolution:
      facts.add({"sum", unitFormula(patchAround(input, before, spot), weights, spot.channel)});
      break;
    case LayerType::relu:
      facts.append({{"negative", Value(std::ranges::count_if(input, [](float value) { return value < 0; }))},
                    {"all", input.size()}});
      break;
    case LayerType::pooling:
      facts.append({{"window", windowOf(input, before, spot)}, {"largest", output[largest]}});
      break;
    case LayerType::dense:
      facts.append({{"inputs", input.size()}, {"sum", unitFormula(input, weights, spot.channel)}});
      break;
  }
  return facts;
}

}  // namespace

Steps tellLayers(PicturePass told) {
  constexpr std::array codes{"step.cnn.convolution", "step.cnn.relu", "step.cnn.pooling", "step.cnn.dense"};
  const std::vector<LayerType>& types = told.architecture->types;
  const Shape picture = told.architecture->shapes.front();
  co_yield Step(Level::example, "step.cnn.picture",
                [&] { return Record{{"width", picture.width}, {"height", picture.height}}; });
  const Index last = types.size() - 1;
  for (Index layer = 0; layer < last; ++layer)
    co_yield Step(Level::example, codes.at(static_cast<Index>(types[layer])), [&] { return layerTold(told, layer); });
  const Floats& scores = told.pass.values.back();
  for (Index each = 0; each < scores.size(); ++each) {
    co_yield Step(Level::detail, "step.cnn.score", [&] {
      return Record{{"class", told.data->told(static_cast<double>(each))},
                    {"sum", unitFormula(told.pass.values[last], told.network->weightsOf(last), each)}};
    });
  }
  if (isMissing(told.answer.values[0])) co_return;
  co_yield tellChances(told.data, std::vector<double>(scores.begin(), scores.end()));
  co_yield Step(Level::epoch, "step.likeliest", [&] { return likeliestTold(*told.data, told.answer); });
}

}  // namespace plainfit::deep
