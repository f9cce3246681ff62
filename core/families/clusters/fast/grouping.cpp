#include "families/clusters/fast/grouping.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "base/lanes.h"
#include "data/spreads.h"
#include "kernels/distances.h"

namespace plainfit {
namespace {

/// Strip by strip along the first axis, and within a strip along the second. Few points keep their own order.
std::vector<Index> closeOrder(const Matrix& points, double blockSize) {
  constexpr Index fewestWorthSorting = 2000;
  if (points.rows() < fewestWorthSorting || points.columns() == 0) return indexesBelow(points.rows());
  const std::vector<Spread> spreads = spreadsOf(points);
  const double side = std::ceil(std::sqrt(static_cast<double>(points.rows()) / blockSize));
  const auto stepOf = [&](Numbers point, Index axis, double steps) {
    const auto [min, max, mean, deviation] = spreads[axis];
    return max > min ? std::floor((point[axis] - min) / (max - min) * (steps - 0.001)) : 0;
  };
  // Keys between one power of two and the next are the quickest to sort.
  std::vector<double> keys(points.rows(), 0x1p30);
  for (Index row = 0; row < keys.size(); ++row) {
    keys[row] +=
        (4 * side * stepOf(points[row], 0, side)) + stepOf(points[row], points.columns() > 1 ? 1 : 0, 4 * side);
  }
  return orderOf(keys);
}

/// Of the numbers that `pairOf` gives, those whose place is in the group.
double sumWhere(std::span<const Pair> groups, Index group, auto pairOf) {
  const Pair number = Pair{} + static_cast<double>(group);
  Pair total{};
  for (Index pair = 0; pair < groups.size(); ++pair) total += groups[pair] == number ? pairOf(pair) : Pair{};
  return total[0] + total[1];
}

}  // namespace

Grouping::Grouping(const Matrix& points)
    : order_(closeOrder(points, blockSize)),
      blocks_((points.rows() + blockSize - 1) / blockSize),
      coordinates_(blocks_.size(), points.columns() * blockSize),
      lows_(blocks_.size(), points.columns()),
      highs_(blocks_.size(), points.columns()),
      totals_(blocks_.size(), points.columns()),
      groups_(points.rows(), -1) {
  for (Index number = 0; number < blocks_.size(); ++number) {
    Block& block = blocks_[number];
    block.examples =
        std::span(order_).subspan(number * blockSize, std::min(blockSize, order_.size() - (number * blockSize)));
    block.groups.fill(Pair{} - 1);
    for (Index axis = 0; axis < points.columns(); ++axis) {
      const std::span<double> own = coordinates_[number].subspan(axis * blockSize, block.examples.size());
      for (Index place = 0; place < own.size(); ++place) own[place] = points[block.examples[place]][axis];
      Pair ends = Pair{} + INFINITY;
      for (const double value : own) ends = lesser(ends, Pair{value, -value});
      const double total = sum(own);
      block.scatter += variance(own) * static_cast<double>(own.size());
      lows_[number][axis] = ends[0];
      highs_[number][axis] = -ends[1];
      totals_[number][axis] = total;
    }
  }
}

void Grouping::assignAll(const Matrix& centres) {
  for (Index block = 0; block < blockCount(); ++block) assign(centres, block);
}

void Grouping::assign(const Matrix& centres, Index blockNumber) {
  if (blockNumber == 0) sums_ = {Matrix(centres.rows(), centres.columns()), std::vector<Index>(centres.rows())};
  findRivals(centres, blockNumber);
  if (rivals_.size() == 1) {
    assignWhole(centres, blockNumber);
  } else {
    assignEach(centres, blockNumber);
  }
  if (blockNumber + 1 == blockCount()) std::swap(lastSums_, sums_);
}

void Grouping::findRivals(const Matrix& centres, Index blockNumber) {
  const Numbers low = lows_[blockNumber];
  const Numbers high = highs_[blockNumber];
  gaps_.resize(centres.rows());
  double certain = INFINITY;
  for (Index group = 0; group < centres.rows(); ++group) {
    // The squared distances to the box's nearest and farthest places.
    Pair squares{};
    for (Index axis = 0; axis < low.size(); ++axis) {
      const double centre = centres[group][axis];
      const Pair along =
          greater(greater(Pair{low[axis] - centre, centre - low[axis]}, Pair{centre - high[axis], high[axis] - centre}),
                  Pair{});
      squares += along * along;
    }
    gaps_[group] = squares[0];
    certain = std::min(certain, squares[1]);
  }
  // Rounding never swaps two numbers, so these bounds hold for the computed distances too.
  rivals_.clear();
  for (Index group = 0; group < centres.rows(); ++group) {
    if (gaps_[group] <= certain) rivals_.push_back(group);
  }
}

void Grouping::assignWhole(const Matrix& centres, Index blockNumber) {
  Block& block = blocks_[blockNumber];
  const Index group = rivals_.front();
  if (std::exchange(block.owner, static_cast<double>(group)) != static_cast<double>(group)) {
    Line groups;
    groups.fill(Pair{} + block.owner);
    regroup(block, groups);
    block.parts.clear();
  }
  const auto count = static_cast<double>(block.examples.size());
  sums_.sizes[group] += block.examples.size();
  sums_.squares += block.scatter;
  for (Index axis = 0; axis < centres.columns(); ++axis) {
    sums_.totals[group][axis] += totals_[blockNumber][axis];
    sums_.squares += count * square((totals_[blockNumber][axis] / count) - centres[group][axis]);
  }
}

void Grouping::assignEach(const Matrix& centres, Index blockNumber) {
  Block& block = blocks_[blockNumber];
  const double* lines = coordinates_[blockNumber].data();
  Line least;
  least.fill(Pair{} + INFINITY);
  // The empty places of the last block have a distance that no centre beats, and so no group.
  for (Index place = block.examples.size(); place < blockSize; ++place) least[place / 2][place % 2] = 0;
  Line winners;
  winners.fill(Pair{} - 1);
  for (const Index group : rivals_) {
    const Pair number = Pair{} + static_cast<double>(group);
    std::array<double, blockSize> measured;  // NOLINT(*-member-init): it is filled at once.
    measureSquares(centres[group], lines, blockSize, measured);
    for (Index pair = 0; pair < least.size(); ++pair) {
      const Pair squares = pairAt(&measured[2 * pair]);
      winners[pair] = squares < least[pair] ? number : winners[pair];
      least[pair] = lesser(least[pair], squares);
    }
  }
  block.owner = -1;
  // Late rounds change few blocks, so the others' parts are used again.
  if (regroup(block, winners) || block.parts.empty()) findParts(blockNumber);
  for (const Part& part : block.parts) {
    sums_.sizes[part.group] += part.size;
    sums_.squares += sumWhere(block.groups, part.group, [&](Index pair) { return least[pair]; });
    addScaled(sums_.totals[part.group], 1, part.totals);
  }
}

void Grouping::findParts(Index blockNumber) {
  Block& block = blocks_[blockNumber];
  Index count = 0;
  for (const Index group : rivals_) {
    const auto size = static_cast<Index>(sumWhere(block.groups, group, [](Index /*pair*/) { return Pair{} + 1; }));
    if (size == 0) continue;
    if (count == block.parts.size()) block.parts.push_back({.totals = std::vector<double>(totals_.columns())});
    Part& part = block.parts[count++];
    part.group = group;
    part.size = size;
    for (Index axis = 0; axis < part.totals.size(); ++axis) {
      const double* line = &coordinates_[blockNumber][axis * blockSize];
      part.totals[axis] = sumWhere(block.groups, group, [&](Index pair) { return pairAt(line + (2 * pair)); });
    }
  }
  block.parts.resize(count);
}

bool Grouping::regroup(Block& block, const Line& groups) {
  auto differs = Pair{} != 0;
  for (Index pair = 0; pair < groups.size(); ++pair) differs |= groups[pair] != block.groups[pair];
  if ((differs[0] | differs[1]) == 0) return false;
  using Singles = std::array<double, blockSize>;
  const auto now = std::bit_cast<Singles>(groups);
  const auto before = std::bit_cast<Singles>(block.groups);
  for (Index place = 0; place < block.examples.size(); ++place) {
    if (now[place] == before[place]) continue;
    groups_[block.examples[place]] = now[place];
    ++sums_.changes;
  }
  block.groups = groups;
  return true;
}

}  // namespace plainfit
