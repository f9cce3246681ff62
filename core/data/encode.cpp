// The encoder's inner loops, apart from the rest because they are built for speed.

#include <algorithm>

#include "base/lanes.h"
#include "data/encoder.h"

namespace plainfit {

void Input::scaleRows(const Matrix& features, Index first, std::span<double> values) const {
  const double* cells = &features[first][feature];
  const Index width = features.columns();
  const Pair offsets = Pair{} + offset;
  const Pair spreads = Pair{} + spread;
  Index row = 0;
  for (const Index end = label || pixel ? 0 : values.size(); row + 1 < end; row += 2) {
    storePair(&values[row], (Pair{cells[row * width], cells[(row + 1) * width]} - offsets) / spreads);
  }
  for (; row < values.size(); ++row) values[row] = scaled(features[first + row]);
}

Matrix Encoder::encode(const Matrix& features) const {
  Matrix encoded(features.rows(), size());
  const std::span<double> cells = encoded.cells();
  Index cell = 0;
  for (Index row = 0; row < features.rows(); ++row) {
    for (const Input& input : inputs_) cells[cell++] = input.scaled(features[row]);
  }
  return encoded;
}

}  // namespace plainfit
