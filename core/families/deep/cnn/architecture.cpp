#include "families/deep/cnn/architecture.h"

#include <algorithm>

#include "base/node.h"

namespace plainfit::deep {

Architecture::Architecture(const Value& layers, Shape picture, Index classCount) : shapes{picture} {
  constexpr Index mostLayers = 12;
  constexpr Index mostFilters = 32;
  constexpr Index mostUnits = 256;
  const std::vector<Node> listed = Node(layers, "layers").items();
  if (listed.size() > mostLayers) throw Problem("problem.too-many-layers", {{"max", mostLayers}});
  for (const Node& layer : listed) {
    const auto type = layer["type"].choice<LayerType>(layerTypeNames);
    const bool needsMaps = type == LayerType::convolution || type == LayerType::pooling;
    if (needsMaps && std::ranges::count(types, LayerType::dense) > 0)
      throw Problem("problem.maps-after-dense", {{"layer", types.size() + 1}});
    Shape shape = type == LayerType::pooling ? shapes.back().pooled() : shapes.back();
    if (type == LayerType::convolution) {
      layer.allowOnly({"type", "filters"});
      shape.channels = layer["filters"].whole(1, mostFilters);
    } else if (type == LayerType::dense) {
      layer.allowOnly({"type", "units"});
      shape = {.channels = layer["units"].whole(1, mostUnits)};
    } else {
      layer.allowOnly({"type"});
    }
    types.push_back(type);
    shapes.push_back(shape);
  }
  types.push_back(LayerType::dense);
  shapes.push_back({.channels = classCount});
}

Network Architecture::network() const {
  Network network;
  for (Index layer = 0; layer < types.size(); ++layer) {
    const Shape input = shapes[layer];
    const Index outputs = shapes[layer + 1].channels;
    switch (types[layer]) {
      case LayerType::convolution:
        network.add(convolution(input, outputs));
        break;
      case LayerType::relu:
        network.add(relu());
        break;
      case LayerType::pooling:
        network.add(pooling(input));
        break;
      // A ReLU halves the variance. None follows the last layer.
      case LayerType::dense:
        network.add(dense(input.size(), outputs, layer + 1 < types.size() ? 2 : 1));
        break;
    }
  }
  return network;
}

}  // namespace plainfit::deep
