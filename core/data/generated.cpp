#include "data/generated.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "base/message.h"
#include "base/parameters.h"
#include "base/random.h"

namespace plainfit {
namespace {

constexpr double pi = std::numbers::pi;

struct Point {
  double x;
  double y;
};

struct Shape {
  const char* name;
  /// None for a curve, whose target is the point's y.
  Index classCount;
  /// The point of a class that lies `along` the shape, from 0 to 1.
  Point (*pointAt)(Index classNumber, double along, Random& random);
};

Point polar(double radius, double angle) { return {radius * std::cos(angle), radius * std::sin(angle)}; }

Point blob(Index classNumber, double /*along*/, Random& random) {
  const Point centre = polar(2.8, 0.4 + (2 * pi * static_cast<double>(classNumber) / 3));
  return {centre.x + (0.7 * random.normal()), centre.y + (0.7 * random.normal())};
}

Point moon(Index classNumber, double along, Random& /*random*/) {
  const Point arc = polar(3, pi * along);
  return classNumber == 0 ? Point{arc.x - 1.5, arc.y - 0.75} : Point{1.5 - arc.x, 0.75 - arc.y};
}

Point circle(Index classNumber, double along, Random& random) {
  return polar(classNumber == 0 ? 1.8 * std::sqrt(random.between(0, 1)) : random.between(3.4, 4.4), 2 * pi * along);
}

Point quadrant(Index classNumber, double along, Random& random) {
  const double side = along < 0.5 ? -1 : 1;
  return {side * random.between(0.6, 4.5), (classNumber == 0 ? side : -side) * random.between(0.6, 4.5)};
}

Point spiral(Index classNumber, double along, Random& /*random*/) {
  return polar(0.5 + (4.3 * along), (3 * pi * along) + (pi * static_cast<double>(classNumber)));
}

Point line(Index /*classNumber*/, double along, Random& /*random*/) { return {10 * along, 1 + (7 * along)}; }

Point wave(Index /*classNumber*/, double along, Random& /*random*/) {
  return {10 * along, 3 * std::sin(2 * pi * along)};
}

constexpr std::array<Shape, 7> shapes{{{"blobs", 3, blob},
                                       {"moons", 2, moon},
                                       {"circles", 2, circle},
                                       {"xor", 2, quadrant},
                                       {"spirals", 2, spiral},
                                       {"line", 0, line},
                                       {"wave", 0, wave}}};

double twoPlaces(double number) { return (std::round(number * 100) / 100) + 0.0; }

const Shape& shapeNamed(const std::string& name) {
  for (const Shape& shape : shapes) {
    if (name == shape.name) return shape;
  }
  throw notAnOption("shape", name, listOf(shapes, [](const Shape& shape) { return shape.name; }));
}

}  // namespace

Record generateTable(const std::string& shape, Index rowCount, double noise, std::uint64_t seed) {
  const auto& [name, classCount, pointAt] = shapeNamed(shape);
  Random random(seed);
  List rows;
  for (Index row = 0; row < rowCount; ++row) {
    const Index classNumber = row % std::max<Index>(classCount, 1);
    const double along = (static_cast<double>(row) + random.between(0, 1)) / static_cast<double>(rowCount);
    const Point point = pointAt(classNumber, along, random);
    const double y = twoPlaces(point.y + (noise * random.normal()));
    if (classCount == 0) {
      rows.add(List{twoPlaces(point.x), y});
    } else {
      const std::string label(1, static_cast<char>('A' + classNumber));
      rows.add(List{twoPlaces(point.x + (noise * random.normal())), y, label});
    }
  }
  return {{"columns", classCount == 0 ? List{"x", "y"} : List{"x₁", "x₂", "y"}}, {"rows", rows}};
}

}  // namespace plainfit
