#pragma once

#include <cstring>

namespace plainfit {

/// Two numbers that one instruction handles.
using Pair = double __attribute__((vector_size(2 * sizeof(double))));

inline Pair pairAt(const double* first) {
  Pair pair;
  std::memcpy(&pair, first, sizeof pair);
  return pair;
}
inline Pair lesser(Pair one, Pair other) { return other < one ? other : one; }
inline Pair greater(Pair one, Pair other) { return one < other ? other : one; }

}  // namespace plainfit
