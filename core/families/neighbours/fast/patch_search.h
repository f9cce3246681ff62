#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/lanes.h"
#include "kernels/kd_tree.h"

namespace plainfit {

/// Queries on a small grid in a plane. Past `centre`'s two `axes`, they all lie where it does.
struct Patch {
  static constexpr Index side = 8;

  std::vector<double> centre;
  std::array<Index, 2> axes{};
  /// For each of the two axes, the queries' offsets from the centre.
  std::array<std::array<double, side>, 2> offsets{};
};

/// Finds the k nearest points for all of a patch's queries at once.
///
/// It looks only at the points within a horizon of the patch, which it guesses from the patch before and widens until
/// every query has k inside. Their squared distances become whole numbers with the point's place in the last bits, so
/// that one instruction compares four. Where those are too coarse to tell the k-th from the next, it gives no answer.
class PatchSearch {
 public:
  static constexpr Index largestK = 32;

  /// The tree may be null. `firstGuess` is about how far the first patch's neighbours are.
  PatchSearch(const Matrix& points, const KdTree* tree, Index k, double firstGuess);

  /// `rounding` must hold for every query.
  void search(const Patch& patch, Rounding rounding);
  /// The query's neighbours in no certain order, or none if it needs an exact search.
  [[nodiscard]] std::span<const Index> neighbours(Index column, Index line) const {
    const Index query = (line * Patch::side) + column;
    return {&chosen_[query * k_], isSure_[query] ? k_ : 0};
  }

 private:
  /// A point's squared distances to the patch's columns and to its lines. A query's is the sum of two.
  struct Candidate {
    std::array<FourWholes, 2> across;
    std::array<FourWholes, 2> up;
  };

  bool gather(const Patch& patch, double horizon);
  /// Gives the largest of the line's k-th squared distances, in whole numbers.
  std::uint32_t chooseFor(Index line);

  const Matrix* points_;
  const KdTree* tree_;
  Index k_;
  /// The largest distance to a k-th neighbour in the last patch.
  double farthest_;
  std::vector<double> half_;
  std::vector<Index> examples_;
  std::vector<Candidate> candidates_;
  std::vector<std::array<FourWholes, 2>> keys_;
  std::vector<Index> chosen_;
  std::array<bool, Patch::side * Patch::side> isSure_{};
};

}  // namespace plainfit
