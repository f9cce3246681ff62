#include "families/margins/kernel.h"

#include <Eigen/Core>
#include <algorithm>

#include "base/lanes.h"

namespace plainfit {
namespace {

/// Two at a time even at the end: Eigen rounds a lone number otherwise, and results would depend on where it lies.
template <typename PairAt>
void fillInPairs(const Matrix& others, std::span<double> likenesses, PairAt pairOf) {
  const Index count = others.columns();
  for (Index first = 0; first + 1 < count; first += 2)
    storePair(&likenesses[first], pairOf([&](Index input) { return pairAt(&others[input][first]); }));
  if (count % 2 == 1) likenesses[count - 1] = pairOf([&](Index input) { return Pair{} + others[input][count - 1]; })[0];
}

}  // namespace

void Kernel::compare(Numbers point, const Matrix& others, std::span<double> likenesses) const {
  if (kind == Kind::rbf) {
    fillInPairs(others, likenesses, [&](auto valuesOf) {
      Pair squares{};
      for (Index input = 0; input < point.size(); ++input)
        squares += (valuesOf(input) - point[input]) * (valuesOf(input) - point[input]);
      const Eigen::Array2d values = (-gamma * Eigen::Array2d(squares[0], squares[1])).exp();
      return Pair{values[0], values[1]};
    });
    return;
  }
  fillInPairs(others, likenesses, [&](auto valuesOf) {
    Pair products{};
    for (Index input = 0; input < point.size(); ++input) products += valuesOf(input) * point[input];
    if (kind == Kind::linear) return products;
    Pair power = Pair{} + 1;
    for (Index factor = 0; factor < degree; ++factor) power *= (gamma * products) + 1;
    return power;
  });
}

Matrix onItsSide(const Matrix& points, std::span<const Index> chosen) {
  Matrix turned(points.columns(), chosen.size());
  for (Index place = 0; place < chosen.size(); ++place) {
    for (Index input = 0; input < points.columns(); ++input) turned[input][place] = points[chosen[place]][input];
  }
  return turned;
}

}  // namespace plainfit
