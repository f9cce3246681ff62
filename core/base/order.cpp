#include <array>
#include <bit>
#include <cstdint>

#include "base/matrix.h"

namespace plainfit {

// A radix sort: on a table's column it is several times as fast as comparing, and it is less code to download.
std::vector<Index> orderOf(Numbers keys) {
  constexpr unsigned digitBits = 8;
  constexpr std::uint64_t signBit = std::uint64_t{1} << 63U;
  // Bits that sort as the numbers do. Adding 0 turns −0 into 0.
  std::vector<std::uint64_t> sortable(keys.size());
  for (Index place = 0; place < keys.size(); ++place) {
    const auto bits = std::bit_cast<std::uint64_t>(keys[place] + 0.0);
    sortable[place] = (bits & signBit) != 0 ? ~bits : bits | signBit;
  }
  std::vector<Index> order = indexesBelow(keys.size());
  std::vector<Index> dealt(keys.size());
  for (unsigned shift = 0; shift < 64; shift += digitBits) {
    const auto digitOf = [&](Index place) { return static_cast<std::uint8_t>(sortable[place] >> shift); };
    std::array<Index, 1U << digitBits> starts{};
    for (Index place = 0; place < keys.size(); ++place) ++starts[digitOf(place)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), Index{0});
    for (const Index place : order) dealt[starts[digitOf(place)]++] = place;
    order.swap(dealt);
  }
  return order;
}

void sortByKey(std::span<Index> indexes, Numbers keys) {
  const std::vector<Index> unsorted(indexes.begin(), indexes.end());
  std::vector<double> theirKeys(unsorted.size());
  for (Index place = 0; place < unsorted.size(); ++place) theirKeys[place] = keys[unsorted[place]];
  const std::vector<Index> order = orderOf(theirKeys);
  for (Index place = 0; place < order.size(); ++place) indexes[place] = unsorted[order[place]];
}

}  // namespace plainfit
