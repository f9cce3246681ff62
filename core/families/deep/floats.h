#pragma once

#include <cstring>
#include <span>
#include <vector>

#include "base/lanes.h"
#include "kernels/product.h"

namespace plainfit::deep {

// tools/split-wasm.ts moves all functions of this namespace into a part that pages load when they need it.

/// Numbers row after row. Whoever reads them knows how long a row is.
using Floats = std::vector<float>;
using FloatView = std::span<const float>;

inline Four fourAt(const float* first) {
  Four four;
  std::memcpy(&four, first, sizeof four);
  return four;
}
inline void storeFour(float* first, Four four) { std::memcpy(first, &four, sizeof four); }

inline void setZeros(Floats& floats, Index count) {
  floats.resize(count);
  if (count > 0) std::memset(floats.data(), 0, count * sizeof(float));
}

[[gnu::always_inline]] inline void copyFloats(float* to, const float* from, Index count) {
  Index place = 0;
  for (; place + 4 <= count; place += 4) storeFour(to + place, fourAt(from + place));
  for (; place < count; ++place) to[place] = from[place];
}

[[gnu::always_inline]] inline void addScaled(float* total, float factor, const float* numbers, Index count) {
  Index place = 0;
  for (; place + 4 <= count; place += 4)
    storeFour(total + place, fourAt(total + place) + (factor * fourAt(numbers + place)));
  for (; place < count; ++place) total[place] += factor * numbers[place];
}

[[gnu::always_inline]] inline float dot(const float* left, const float* right, Index count) {
  Four sums{};
  Index place = 0;
  for (; place + 4 <= count; place += 4) sums += fourAt(left + place) * fourAt(right + place);
  float total = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  for (; place < count; ++place) total += left[place] * right[place];
  return total;
}

/// result += left × right, as for doubles.
void addProduct(float* result, Strided<float> left, const float* right, ProductShape shape);

/// Turns scores into chances. Gives ln of the sum of their exponentials.
double softmax(std::span<float> scores);

}  // namespace plainfit::deep
