#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/node.h"

namespace plainfit {

/// What can be said of blocks, in the order in which a near miss is blamed on them.
enum class Relation : std::uint8_t { supports, touches, pose, shape };

/// Bricks and wedges are blocks, and everything is a thing.
enum class Shape : std::uint8_t { brick, wedge, cylinder, block, thing };

/// `other` is a block, or for a pose 1 if standing and 0 if lying, or a Shape.
struct Link {
  Relation relation;
  Index block;
  Index other;

  bool operator==(const Link& link) const = default;
};

Shape commonShape(Shape first, Shape second);

/// Blocks on a grid, and the links that follow from where they are.
struct Structure {
  static constexpr Index mostBlocks = 6;

  /// Reads {"blocks": [{"shape", "x", "y", "width", "height"}], "label": true, false or null}.
  explicit Structure(const Node& source);

  [[nodiscard]] bool has(Link link) const;
  [[nodiscard]] Shape shapeOf(Index block) const { return shapes[block]; }

  std::vector<Shape> shapes;
  std::vector<Link> links;
  /// Whether it is an example or a near miss; none if it is there to be judged.
  std::optional<bool> label;
};

/// For the picture, and as a message's argument.
Record linkFacts(const Link& link);
Value linkTold(const Link& link);

}  // namespace plainfit
