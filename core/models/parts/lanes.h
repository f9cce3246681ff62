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

}  // namespace plainfit
