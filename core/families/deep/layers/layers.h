#pragma once

#include "families/deep/layer.h"

namespace plainfit::deep {

/// Feature maps, or a picture as one such map. They lie row after row, with all channels of a cell together.
struct Shape {
  Index width = 1;
  Index height = 1;
  Index channels = 1;

  [[nodiscard]] Index cells() const { return width * height; }
  [[nodiscard]] Index size() const { return cells() * channels; }
  [[nodiscard]] Shape pooled() const { return {(width + 1) / 2, (height + 1) / 2, channels}; }
};

/// y = xW + b. The weights are a row for each input, and then the biases. They start with the variance gain / inputs.
SharedLayer dense(Index inputs, Index units, double gain);

/// y = max(0, x).
SharedLayer relu();

/// A dense layer on each patch of 3 × 3 cells, so its weights have a row for each cell and channel of a patch. Cells
/// beyond the edge count as 0, which keeps the maps' size.
SharedLayer convolution(Shape input, Index filters);
constexpr Index filterSide = 3;

/// The largest of each 2 × 2 cells. At an odd edge there are fewer. Of equal cells, the first gets the δ.
SharedLayer pooling(Shape input);

/// From a token's number to its vector plus the vector of its place in its sequence.
SharedLayer embedding(Index tokens, Index places, Index width);

/// Each row as standard scores, times a gain plus a bias for each column.
SharedLayer normalisation(Index width);

/// An input row is a token's queries for all heads, then its keys, then its values. For each head, the output is
/// softmax(q·k / √headSize) times the values, over that token and those before it in its sequence. `kept` holds those
/// shares: for each sequence, head and token, one for each token up to itself.
SharedLayer attention(Index heads, Index headSize);

}  // namespace plainfit::deep
