#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "families/deep/layers/layers.h"
#include "families/deep/network.h"

namespace plainfit::deep {

enum class LayerType : std::uint8_t { convolution, relu, pooling, dense };
constexpr std::array layerTypeNames{"convolution", "relu", "pooling", "dense"};

/// A convolutional network as the parameter `layers` lists it, and then a dense layer with a score for each class.
struct Architecture {
  /// Throws a Problem for a list that is no network.
  Architecture(const Value& layers, Shape picture, Index classCount);

  [[nodiscard]] Network network() const;

  std::vector<LayerType> types;
  /// The picture's, and then that of each layer's output.
  std::vector<Shape> shapes;
};

}  // namespace plainfit::deep
