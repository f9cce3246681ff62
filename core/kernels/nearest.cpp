#include "kernels/nearest.h"

#include <algorithm>
#include <cmath>

namespace plainfit {

namespace {

using Place = std::vector<Neighbour>::iterator;

/// Usually there are very few, but a table of equal rows has any number.
void sortNeighbours(Place first, Place end, bool byExample) {
  const auto keyOf = [&](const Neighbour& one) { return byExample ? static_cast<double>(one.example) : one.distance; };
  if (end - first > 32) {
    const std::vector<Neighbour> unsorted(first, end);
    std::vector<double> keys(unsorted.size());
    std::ranges::transform(unsorted, keys.begin(), keyOf);
    for (const Index place : orderOf(keys)) *first++ = unsorted[place];
    return;
  }
  for (auto next = first; next != end; ++next) {
    const Neighbour moved = *next;
    auto place = next;
    for (; place != first && keyOf(place[-1]) > keyOf(moved); --place) *place = place[-1];
    *place = moved;
  }
}

}  // namespace

void Nearest::reset(Rounding rounding) {
  rounding_ = rounding;
  reach_ = std::numeric_limits<double>::infinity();
  smallest_.clear();
  candidates_.clear();
}

void Nearest::accept(Index example, double squaredDistance) {
  candidates_.push_back({example, squaredDistance});
  if (smallest_.size() == k_) {
    if (squaredDistance >= smallest_.front()) return;
    std::ranges::pop_heap(smallest_);
    smallest_.pop_back();
  }
  smallest_.push_back(squaredDistance);
  std::ranges::push_heap(smallest_);
  if (smallest_.size() < k_) return;
  reach_ = rounding_.reach(std::sqrt(smallest_.front()));
}

void Nearest::settle() {
  const double kth = std::sqrt(smallest_.front());
  const double allowance = rounding_.at(kth);
  for (Neighbour& candidate : candidates_) candidate.distance = std::sqrt(candidate.distance);
  std::erase_if(candidates_, [&](const Neighbour& candidate) { return candidate.distance > kth + allowance; });
  sortNeighbours(candidates_.begin(), candidates_.end(), false);

  const auto firstTied = std::ranges::lower_bound(candidates_, kth - allowance, {}, &Neighbour::distance);
  certainCount_ = static_cast<Index>(firstTied - candidates_.begin());
  sortNeighbours(firstTied, candidates_.end(), true);
  // Nearer points can tie among themselves too, and their order settles a tied vote.
  for (auto first = candidates_.begin(); first != firstTied;) {
    const auto end = std::ranges::upper_bound(first, firstTied, first->distance + allowance, {}, &Neighbour::distance);
    if (end - first > 1) sortNeighbours(first, end, true);
    first = end;
  }
}

void searchByBruteForce(const Matrix& points, Numbers query, Nearest& nearest) {
  for (Index example = 0; example < points.rows(); ++example) {
    nearest.offer(example, squaredDistance(points[example], query));
  }
}

}  // namespace plainfit
