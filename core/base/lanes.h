#pragma once

#include <cstdint>
#include <cstring>

namespace plainfit {

// Numbers that one instruction handles together. The operators work on them lane by lane.
using Pair = double __attribute__((vector_size(16)));
using Four = float __attribute__((vector_size(16)));
using FourWholes = std::uint32_t __attribute__((vector_size(16)));
using SignedWholes = std::int32_t __attribute__((vector_size(16)));

inline Pair pairAt(const double* first) {
  Pair pair;
  std::memcpy(&pair, first, sizeof pair);
  return pair;
}
inline void storePair(double* first, Pair pair) { std::memcpy(first, &pair, sizeof pair); }

template <typename Lanes>
Lanes lesser(Lanes one, Lanes other) {
  return other < one ? other : one;
}
template <typename Lanes>
Lanes greater(Lanes one, Lanes other) {
  return one < other ? other : one;
}

}  // namespace plainfit
