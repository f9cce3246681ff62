#include <algorithm>
#include <bit>
#include <cstdint>

#include "base/matrix.h"

namespace plainfit {
namespace {

struct Keyed {
  /// Bits that sort as the key does.
  std::uint64_t bits;
  Index place;
};

constexpr Index fewestWorthDealing = 24;

/// Deals the items into piles by the first bits in which they differ, and each large pile likewise.
void deal(std::span<Keyed> items, Keyed* spare) {
  std::uint64_t least = items[0].bits;
  std::uint64_t most = least;
  for (const Keyed& item : items) {
    least = std::min(least, item.bits);
    most = std::max(most, item.bits);
  }
  if (least == most) return;
  const int pileBits = std::min(14, 65 - std::countl_zero(std::uint64_t{items.size()}));
  const int shift = std::max(0, 64 - std::countl_zero(most - least) - pileBits);
  const auto pileOf = [&](std::uint64_t bits) { return static_cast<Index>((bits - least) >> shift); };
  std::vector<Index> ends(pileOf(most) + 1);
  for (const Keyed& item : items) ++ends[pileOf(item.bits)];
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), Index{0});
  for (const Keyed& item : items) spare[ends[pileOf(item.bits)]++] = item;
  std::copy_n(spare, items.size(), items.data());
  Index first = 0;
  for (const Index end : ends) {
    if (end - first >= fewestWorthDealing) deal(items.subspan(first, end - first), spare);
    first = end;
  }
}

}  // namespace

// A radix sort: on a table's column it is several times as fast as comparing, and it is less code to download.
std::vector<Index> orderOf(Numbers keys) {
  constexpr std::uint64_t signBit = std::uint64_t{1} << 63U;
  std::vector<Keyed> room(2 * keys.size());
  const std::span<Keyed> items = std::span(room).first(keys.size());
  for (Index place = 0; place < keys.size(); ++place) {
    // Adding 0 turns −0 into 0.
    const auto bits = std::bit_cast<std::uint64_t>(keys[place] + 0.0);
    items[place] = {(bits & signBit) != 0 ? ~bits : bits | signBit, place};
  }
  if (items.size() >= fewestWorthDealing) deal(items, &room[keys.size()]);
  // No item is now more than a small pile from its place.
  for (Index next = 1; next < items.size(); ++next) {
    const Keyed item = items[next];
    Index place = next;
    for (; place > 0 && items[place - 1].bits > item.bits; --place) items[place] = items[place - 1];
    items[place] = item;
  }
  std::vector<Index> order(keys.size());
  for (Index rank = 0; rank < order.size(); ++rank) order[rank] = items[rank].place;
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
