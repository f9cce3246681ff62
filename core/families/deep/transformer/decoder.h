#pragma once

#include "base/parameters.h"
#include "families/deep/network.h"

namespace plainfit::deep {

/// What one head makes of a sequence. Each matrix has a row for each token.
struct HeadPass {
  Matrix queries;
  Matrix keys;
  Matrix values;
  /// A column for each token too. Those after the row's own are 0.
  Matrix scores;
  Matrix shares;
};

/// The layers of a transformer that writes: embeddings, some blocks, a normalisation and a score for each token.
///
/// A block first adds attention to each token's vector, and then the output of two dense layers with a ReLU between
/// them. Both start from a normalised copy of the vector.
class Decoder {
 public:
  explicit Decoder(const Settings& settings)
      : blocks_(settings.whole("blocks")), heads_(settings.whole("heads")), headSize_(settings.whole("headSize")) {}

  [[nodiscard]] Network network(Index tokens, Index places) const;
  [[nodiscard]] Index blocks() const { return blocks_; }
  [[nodiscard]] Index heads() const { return heads_; }
  [[nodiscard]] Index headSize() const { return headSize_; }
  [[nodiscard]] Index width() const { return heads_ * headSize_; }

  /// A block's first layer, which is also where its input lies in a pass. After the last block come the closing layers.
  static Index startOf(Index block) { return 1 + (layersInBlock * block); }
  /// The layer that gives the block's queries, keys and values.
  static Index projectionOf(Index block) { return startOf(block) + 1; }
  /// From the pass of one sequence.
  [[nodiscard]] HeadPass headIn(const Pass& pass, Index block, Index head) const;
  /// The name of each layer, for reporting its weights.
  static const char* typeOf(Index layer);

 private:
  static constexpr Index layersInBlock = 8;

  Index blocks_;
  Index heads_;
  Index headSize_;
};

/// One sequence on its way through the network.
Pass passOf(const Network& network, std::span<const Index> tokens);

}  // namespace plainfit::deep
