#include "models/parts/nearest.h"

#include <algorithm>
#include <cmath>

namespace plainfit {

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
  const double kth = std::sqrt(smallest_.front());
  // Twice the allowance, so that rounding in this line cannot shut out a point that `settle` would call tied.
  reach_ = square(kth + (2 * rounding_.at(kth)));
}

void Nearest::settle() {
  const double kth = std::sqrt(smallest_.front());
  const double allowance = rounding_.at(kth);
  for (Neighbour& candidate : candidates_) candidate.distance = std::sqrt(candidate.distance);
  std::erase_if(candidates_, [&](const Neighbour& candidate) { return candidate.distance > kth + allowance; });
  std::ranges::sort(candidates_, {}, &Neighbour::distance);

  const auto firstTied = std::ranges::lower_bound(candidates_, kth - allowance, {}, &Neighbour::distance);
  certainCount_ = static_cast<Index>(firstTied - candidates_.begin());
  std::ranges::sort(firstTied, candidates_.end(), {}, &Neighbour::example);
  // Nearer points can tie among themselves too, and their order settles a tied vote.
  for (auto first = candidates_.begin(); first != firstTied;) {
    const auto end = std::ranges::upper_bound(first, firstTied, first->distance + allowance, {}, &Neighbour::distance);
    std::ranges::sort(first, end, {}, &Neighbour::example);
    first = end;
  }
}

void searchByBruteForce(const Matrix& points, Numbers query, Nearest& nearest) {
  for (Index example = 0; example < points.rows(); ++example) {
    nearest.offer(example, squaredDistance(points[example], query));
  }
}

}  // namespace plainfit
