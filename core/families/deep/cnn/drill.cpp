#include "families/deep/cnn/drill.h"

#include <algorithm>

namespace plainfit::deep {
namespace {

constexpr Index side = filterSide + 1;
constexpr Index taps = filterSide * filterSide;

Values sumsOf(const Matrix& pixels, const Matrix& filter, Slip slip = {}) {
  Values sums(4);
  for (Index cell = 0; cell < sums.size(); ++cell) {
    for (Index tap = 0; tap < taps; ++tap) {
      const double weight = filter.cells()[slip == "flipped-filter" ? taps - 1 - tap : tap];
      sums[cell] += weight * pixels[(cell / 2) + (tap / filterSide)][(cell % 2) + (tap % filterSide)];
    }
    sums[cell] = (std::round(100 * sums[cell]) / 100) + 0.0;
  }
  return sums;
}

Matrix pixelsFrom(FloatView picture, Index width, Index first) {
  Matrix pixels(side, side);
  for (Index down = 0; down < side; ++down) {
    for (Index across = 0; across < side; ++across)
      pixels[down][across] = toOneDecimal(picture[first + (down * width) + across]);
  }
  return pixels;
}

Matrix tellingPixels(FloatView picture, Shape shape, const Matrix& filter) {
  Matrix best;
  double bestSpread = -1;
  for (Index first = 0; first < (shape.height - side + 1) * shape.width; ++first) {
    if ((first % shape.width) + side > shape.width) continue;
    Matrix pixels = pixelsFrom(picture, shape.width, first);
    const auto [lowest, highest] = std::ranges::minmax(sumsOf(pixels, filter));
    const double spread = std::max(0.0, std::min(-lowest, highest)) + (1e-3 * (highest - lowest));
    if (spread <= bestSpread) continue;
    bestSpread = spread;
    best = std::move(pixels);
  }
  return best;
}

}  // namespace

HandStages convolutionByHand(FloatView picture, Shape shape, FloatView weights, Index row) {
  if (weights.empty() || std::min(shape.width, shape.height) < side) throw Problem("problem.no-convolution-drill");
  Matrix filter(filterSide, filterSide);
  for (Index tap = 0; tap < taps; ++tap)
    filter.cells()[tap] = toOneDecimal(weights[tap * (weights.size() / (taps + 1))]);
  const Matrix pixels = tellingPixels(picture, shape, filter);
  const List corners{termRef("drill.cnn.top-left"), termRef("drill.cnn.top-right"), termRef("drill.cnn.bottom-left"),
                     termRef("drill.cnn.bottom-right")};
  const auto work = [=](Index stage, Values before, Slip slip) {
    if (stage == 0) return sumsOf(pixels, filter, slip);
    if (stage == 2) return Values{slip == "mean-for-largest" ? mean(before) : std::ranges::max(before)};
    for (double& value : before) value = std::max(slip == "size-for-relu" ? -value : 0.0, value);
    return before;
  };
  return {.start = {"drill.cnn.start", {{"row", rowRef(row)}}},
          .tables = {tableOf("drill.cnn.pixels", pixels), tableOf("drill.cnn.filter", filter)},
          .questions = {{"drill.cnn.convolution"}, {"drill.cnn.relu"}, {"drill.cnn.pooling"}},
          .fields = {corners, corners, {termRef("drill.cnn.pooled")}},
          .work = work};
}

}  // namespace plainfit::deep
