#pragma once

#include <limits>
#include <span>
#include <vector>

#include "base/matrix.h"

namespace plainfit {

struct Neighbour {
  Index example = 0;
  double distance = 0;
};

/// How far two computed distances may differ and still be equal on paper: `fixed + relative · distance`.
struct Rounding {
  double fixed = 0;
  double relative = 0;
  [[nodiscard]] double at(double distance) const { return fixed + (relative * distance); }
  /// The squared distance beyond which nothing ties with this one. It allows twice, for the rounding in itself.
  [[nodiscard]] double reach(double distance) const { return square(distance + (2 * at(distance))); }
};

/// Picks the k nearest of the points that a search offers it. Every search uses it, so all break ties alike.
///
/// Ties: a point whose distance is within rounding of the k-th smallest ties with it, and of the tied points the
/// earliest get the places that are left. The order in which points are offered does not matter.
class Nearest {
 public:
  explicit Nearest(Index k) : k_(k) {}

  /// Starts on a new query, keeping the memory of the last.
  void reset(Rounding rounding);
  /// The squared distance beyond which no point can matter any more.
  [[nodiscard]] double reach() const { return reach_; }
  void offer(Index example, double squaredDistance) {
    if (squaredDistance <= reach_) accept(example, squaredDistance);
  }
  /// Ends the query, after at least k offers.
  void settle();

  /// The k neighbours, nearest first.
  [[nodiscard]] std::span<const Neighbour> chosen() const { return std::span(candidates_).first(k_); }
  /// The neighbours that are nearer than the k-th, and all the points that tie with it, chosen or not.
  [[nodiscard]] std::span<const Neighbour> certain() const { return std::span(candidates_).first(certainCount_); }
  [[nodiscard]] std::span<const Neighbour> tied() const { return std::span(candidates_).subspan(certainCount_); }
  [[nodiscard]] bool leftOutATie() const { return candidates_.size() > k_; }
  [[nodiscard]] Rounding rounding() const { return rounding_; }

 private:
  void accept(Index example, double squaredDistance);

  Index k_;
  Rounding rounding_;
  double reach_ = std::numeric_limits<double>::infinity();
  /// A max-heap of the k smallest squared distances so far.
  std::vector<double> smallest_;
  /// Their distances stay squared until `settle`.
  std::vector<Neighbour> candidates_;
  Index certainCount_ = 0;
};

void searchByBruteForce(const Matrix& points, Numbers query, Nearest& nearest);

}  // namespace plainfit
