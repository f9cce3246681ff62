#include "families/concepts/blocks.h"

#include <algorithm>
#include <array>

#include "base/parameters.h"

namespace plainfit {
namespace {

constexpr std::array shapeNames{"brick", "wedge", "cylinder", "block", "thing"};
constexpr std::array relationNames{"supports", "touches", "pose", "shape"};

struct Box {
  Index left;
  Index right;
  Index bottom;
  Index top;
};

std::string letterOf(Index block) { return {static_cast<char>('A' + block)}; }

}  // namespace

Shape commonShape(Shape first, Shape second) {
  const auto isBlock = [](Shape shape) { return shape != Shape::cylinder && shape != Shape::thing; };
  if (first == second) return first;
  return isBlock(first) && isBlock(second) ? Shape::block : Shape::thing;
}

Structure::Structure(const Node& source) {
  constexpr Index farthest = 40;
  source.allowOnly({"blocks", "label"});
  if (source["label"].isGiven()) label = source["label"].flag();
  if (source["blocks"].list().size() > mostBlocks)
    throw Problem("problem.parameter-list", {{"name", labelRef("blocks")}, {"max", mostBlocks}});
  std::vector<Box> boxes;
  for (const Node& block : source["blocks"].items()) {
    block.allowOnly({"shape", "x", "y", "width", "height"});
    const Index x = block["x"].whole(0, farthest);
    const Index y = block["y"].whole(0, farthest);
    const Index width = block["width"].whole(1, farthest);
    const Index height = block["height"].whole(1, farthest);
    shapes.push_back(block["shape"].choice<Shape>(std::span(shapeNames).first(3)));
    links.push_back({Relation::shape, boxes.size(), static_cast<Index>(shapes.back())});
    links.push_back({Relation::pose, boxes.size(), height > width ? 1U : 0U});
    boxes.push_back({x, x + width, y, y + height});
  }
  for (Index first = 0; first < boxes.size(); ++first) {
    for (Index second = 0; second < boxes.size(); ++second) {
      const Box& one = boxes[first];
      const Box& other = boxes[second];
      if (one.top == other.bottom && one.left < other.right && other.left < one.right)
        links.push_back({Relation::supports, first, second});
      const bool adjoin = one.right == other.left || other.right == one.left;
      if (first < second && adjoin && one.bottom < other.top && other.bottom < one.top)
        links.push_back({Relation::touches, first, second});
    }
  }
}

bool Structure::has(Link link) const {
  if (link.block >= shapes.size()) return false;
  if (link.relation == Relation::shape)
    return commonShape(static_cast<Shape>(link.other), shapes[link.block]) == static_cast<Shape>(link.other);
  if (link.relation == Relation::touches && link.other < link.block) std::swap(link.block, link.other);
  return std::ranges::count(links, link) > 0;
}

Record linkFacts(const Link& link) {
  Value other = letterOf(link.other);
  if (link.relation == Relation::pose) other = link.other == 1 ? "standing" : "lying";
  if (link.relation == Relation::shape) other = shapeNames.at(link.other);
  return {{"relation", relationNames.at(static_cast<Index>(link.relation))},
          {"block", letterOf(link.block)},
          {"other", other}};
}

Value linkTold(const Link& link) {
  constexpr std::array keys{"link.supports", "link.touches", "link.pose", "link.shape"};
  return termRef(keys.at(static_cast<Index>(link.relation)), linkFacts(link));
}

}  // namespace plainfit
