#pragma once

#include <algorithm>
#include <span>

#include "base/value.h"

namespace plainfit {

/// Moves the items for which `isFirst` gives 1 before those for which it gives 0, each side keeping its order.
/// `spare` has room for all of them. Gives the number on the first side.
template <typename Item, typename IsFirst>
Index partition(std::span<Item> items, Item* spare, IsFirst isFirst) {
  Item* kept = items.data();
  Item* moved = spare;
  // Writing to both sides and counting only one spares a branch that could not be predicted.
  const auto place = [&](Item item, Index side) {
    *kept = *moved = item;
    kept += side;
    moved += 1 - side;
  };
  // Four are read before any is written, since a read may have to wait until it is known where earlier writes go.
  const Item* next = items.data();
  for (Index left = items.size(); left >= 4; left -= 4, next += 4) {
    const Item a = next[0];
    const Item b = next[1];
    const Item c = next[2];
    const Item d = next[3];
    const Index aSide = isFirst(a);
    const Index bSide = isFirst(b);
    const Index cSide = isFirst(c);
    const Index dSide = isFirst(d);
    place(a, aSide);
    place(b, bSide);
    place(c, cSide);
    place(d, dSide);
  }
  for (const Item item : items.last(items.size() % 4)) place(item, isFirst(item));
  std::copy(spare, moved, kept);
  return static_cast<Index>(kept - items.data());
}

}  // namespace plainfit
