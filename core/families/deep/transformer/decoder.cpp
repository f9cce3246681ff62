#include "families/deep/transformer/decoder.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "families/deep/layers/layers.h"

namespace plainfit::deep {

Network Decoder::network(Index tokens, Index places) const {
  constexpr Index widening = 4;
  Network network;
  network.add(embedding(tokens, places, width()));
  for (Index block = 0; block < blocks_; ++block) {
    network.add(normalisation(width()));
    network.add(dense(width(), 3 * width(), 1));
    network.add(attention(heads_, headSize_));
    network.add(dense(width(), width(), 0.25), startOf(block));

    const Index attended = network.layerCount();
    network.add(normalisation(width()));
    network.add(dense(width(), widening * width(), 1));
    network.add(relu());
    network.add(dense(widening * width(), width(), 0.25), attended);
  }
  network.add(normalisation(width()));
  network.add(dense(width(), tokens, 0.25));
  return network;
}

const char* Decoder::typeOf(Index layer) {
  constexpr std::array<const char*, layersInBlock> inBlock{"normalisation", "dense", "attention", "dense",
                                                           "normalisation", "dense", "relu",      "dense"};
  // The closing layers are of the kinds with which a block begins.
  return layer == 0 ? "embedding" : inBlock.at((layer - 1) % layersInBlock);
}

HeadPass Decoder::headIn(const Pass& pass, Index block, Index head) const {
  const Index count = pass.values.front().size();
  const Index layer = projectionOf(block) + 1;
  const auto third = [&](Index which) {
    Matrix vectors(count, headSize_);
    for (Index token = 0; token < count; ++token)
      std::copy_n(&pass.values[layer][(((3 * token) + which) * width()) + (head * headSize_)], headSize_,
                  vectors[token].begin());
    return vectors;
  };
  HeadPass found{third(0), third(1), third(2), {count, count}, {count, count}};
  Index kept = head * count * (count + 1) / 2;
  for (Index token = 0; token < count; ++token) {
    for (Index earlier = 0; earlier <= token; ++earlier) {
      found.scores[token][earlier] =
          plainfit::dot(found.queries[token], found.keys[earlier]) / std::sqrt(static_cast<double>(headSize_));
      found.shares[token][earlier] = pass.spaces[layer].kept[kept++];
    }
  }
  return found;
}

Pass passOf(const Network& network, std::span<const Index> tokens) {
  Pass pass{.starts = {0, tokens.size()}};
  for (const Index token : tokens) pass.input().push_back(static_cast<float>(token));
  network.forward(pass);
  return pass;
}

}  // namespace plainfit::deep
