#include "models/parts/shortlists.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "models/parts/lanes.h"

namespace plainfit {
namespace {

constexpr double far = std::numeric_limits<double>::infinity();

/// With a `Width` other than 0 the compiler knows the number of axes.
template <Index Width>
class GroupSearch {
 public:
  GroupSearch(const Matrix& points, const Matrix& queries, Index k, Rounding rounding)
      : points_(&points), queries_(&queries), k_(k), rounding_(rounding), centre_(width()), half_(width()) {}

  Shortlists run(const KdTree* tree) {
    if (tree == nullptr) {
      candidates_ = indexesBelow(points_->rows());
    } else {
      const double radius = enclose(0, queries_->rows());
      Nearest nearest(std::min(3 * k_, points_->rows()));
      tree->search(centre_, nearest);
      nearest.settle();
      const double certain = nearest.chosen()[k_ - 1].distance + radius;
      const double likely = std::sqrt(nearest.reach());
      if (likely < certain && likely < 3 * radius) horizon_ = likely;
      tree->gather(centre_, half_, rounding_.reach(std::min(certain, horizon_)), candidates_);
    }
    lists_.starts.resize(queries_->rows() + 1);
    narrow(0, queries_->rows(), 0, candidates_.size());
    return std::move(lists_);
  }

 private:
  [[nodiscard]] Index width() const { return Width > 0 ? Width : points_->columns(); }
  [[nodiscard]] Numbers pointAt(Index place) const {
    return {points_->cells().data() + (candidates_[place] * width()), width()};
  }

  /// Puts a box round some queries, and gives the distance from its centre to a corner.
  double enclose(Index first, Index count) {
    for (Index axis = 0; axis < width(); ++axis) {
      double low = far;
      double high = -far;
      for (Index query = first; query < first + count; ++query) {
        low = std::min(low, (*queries_)[query][axis]);
        high = std::max(high, (*queries_)[query][axis]);
      }
      centre_[axis] = (low + high) / 2;
      half_[axis] = (high - low) / 2;
    }
    return std::sqrt(dot(half_, half_));
  }

  /// The k-th smallest number in each lane. It has no branches, since a processor could not predict them.
  [[nodiscard]] Pair kthSmallest(std::span<const Pair> numbers) const {
    std::array<Pair, Shortlists::largestK> smallest;
    std::fill_n(smallest.begin(), k_, Pair{far, far});
    for (Pair number : numbers) {
      for (Index rank = 0; rank < k_; ++rank) {
        const Pair held = smallest[rank];
        smallest[rank] = lesser(number, held);
        number = greater(number, held);
      }
    }
    return smallest[k_ - 1];
  }

  /// No less than the distance from the box's centre to its k-th neighbour.
  double boundAtCentre(Index from, Index to) {
    // Of a long list, 4k stretches each give their nearest point, which is a looser bound but a far quicker one.
    if (to - from > 12 * k_) {
      const Index stretch = (to - from) / (4 * k_);
      squares_.assign(4 * k_, Pair{});
      for (Pair& least : squares_) {
        double nearest = far;
        for (const Index end = from + stretch; from < end; ++from)
          nearest = std::min(nearest, squaredDistance(pointAt(from), centre_));
        least += nearest;
      }
    } else {
      squares_.resize(to - from);
      for (Index place = from; place < to; ++place)
        squares_[place - from] = Pair{} + squaredDistance(pointAt(place), centre_);
    }
    return std::sqrt(kthSmallest(squares_)[0]);
  }

  /// The group's candidates are places `from` to `to` of `candidates_`, which is used as a stack.
  void narrow(Index first, Index count, Index from, Index to) {
    const double radius = enclose(first, count);
    const double bound = 2 * radius < horizon_ ? boundAtCentre(from, to) + radius : far;
    const double reach = rounding_.reach(std::min(bound, horizon_));
    if (candidates_.size() < to + (to - from)) candidates_.resize(2 * (to + (to - from)));
    const std::span<Index> stack = candidates_;
    const Numbers cells = points_->cells();
    const Numbers centre = centre_;
    const Numbers half = half_;
    Index end = to;
    for (const Index example : stack.subspan(from, to - from)) {
      stack[end] = example;
      end += squaredGapToBox(cells.subspan(example * width(), width()), centre, half) <= reach ? 1 : 0;
    }
    if (count <= 4 || (count <= 16 && end - to <= 3 * k_)) {
      for (Index query = first; query < first + count; query += 2) list(query, query + 1 < first + count, to, end);
      return;
    }
    const Index quarter = (count + 3) / 4;
    for (Index done = 0; done < count; done += quarter) narrow(first + done, std::min(quarter, count - done), to, end);
  }

  /// Lists one query, or it and the next.
  void list(Index query, bool both, Index from, Index to) {
    const Numbers one = (*queries_)[query];
    const Numbers other = (*queries_)[both ? query + 1 : query];
    squares_.resize(to - from);
    for (Index place = from; place < to; ++place) {
      Pair total{};
      for (Index axis = 0; axis < width(); ++axis) {
        const Pair along = pointAt(place)[axis] - Pair{one[axis], other[axis]};
        total += along * along;
      }
      squares_[place - from] = total;
    }
    const Pair kth = kthSmallest(squares_);
    Index end = lists_.starts[query];
    if (lists_.examples.size() < end + (2 * squares_.size())) lists_.examples.resize(2 * (end + squares_.size()));
    for (Index lane = 0; lane < (both ? 2U : 1U); ++lane) {
      const double reach = rounding_.reach(std::sqrt(kth[lane]));
      const Index* example = candidates_.data() + from;
      Index* listed = lists_.examples.data();
      for (const Pair& squares : std::span(squares_).first(reach <= square(horizon_) ? squares_.size() : 0)) {
        listed[end] = *example++;
        end += squares[lane] <= reach ? 1 : 0;
      }
      lists_.starts[query + lane + 1] = end;
    }
  }

  const Matrix* points_;
  const Matrix* queries_;
  Index k_;
  Rounding rounding_;
  /// Nothing farther than this from a query is looked at.
  double horizon_ = far;
  std::vector<double> centre_;
  std::vector<double> half_;
  std::vector<Index> candidates_;
  std::vector<Pair> squares_;
  Shortlists lists_;
};

}  // namespace

Shortlists shortlist(const Matrix& points, const KdTree* tree, const Matrix& queries, Index k, Rounding rounding) {
  // The boxes and their radii are rounded too.
  const Rounding wider{.fixed = 4 * rounding.fixed, .relative = 4 * rounding.relative};
  if (points.columns() == 2) return GroupSearch<2>(points, queries, k, wider).run(tree);
  return GroupSearch<0>(points, queries, k, wider).run(tree);
}

}  // namespace plainfit
