#pragma once

#include <span>
#include <vector>

#include "models/parts/kd_tree.h"

namespace plainfit {

/// For each query, in no order, its k nearest points and any that might tie with them.
struct Shortlists {
  static constexpr Index largestK = 32;

  std::vector<Index> examples;
  /// Where each query's list starts, and then where the last ends.
  std::vector<Index> starts;

  [[nodiscard]] std::span<const Index> of(Index query) const {
    return std::span(examples).subspan(starts[query], starts[query + 1] - starts[query]);
  }
};

/// Searches for many queries at once. It is fast where those that are close in the list are close in space too.
///
/// If a group of queries lies within r of a centre whose k-th neighbour is at d, then none of them has a neighbour
/// beyond d + r. Points farther than that from the group are dropped, and the group's quarters go on with the rest.
/// Where points lie denser than queries that keeps too many, so it looks only as far as the centre's 3k-th neighbour.
/// The rare query that needs more gets an empty list.
/// `rounding` must hold for every query. The tree may be null.
Shortlists shortlist(const Matrix& points, const KdTree* tree, const Matrix& queries, Index k, Rounding rounding);

}  // namespace plainfit
