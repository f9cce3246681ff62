#pragma once

#include <optional>

#include "families/neighbours/vote.h"
#include "kernels/kd_tree.h"
#include "kernels/sieve.h"
#include "model/model.h"

namespace plainfit {

/// The training rows as points, with the ways to search them. Every way gives the same neighbours.
class Neighbourhood {
 public:
  /// The points are encoded as the data's inputs.
  Neighbourhood(const Dataset& data, Matrix points, Index k);
  // The tree and the sieve point at its points.
  Neighbourhood(const Neighbourhood&) = delete;
  Neighbourhood& operator=(const Neighbourhood&) = delete;

  /// Builds a tree if it is given a leaf size, and a sieve for many queries unless the tree is quicker.
  Job prepare(std::optional<Index> leafSize);

  [[nodiscard]] const Matrix& points() const { return points_; }
  /// Null until it has been built.
  [[nodiscard]] const KdTree* tree() const { return hasTree_ ? &tree_ : nullptr; }

  /// Queries are encoded as the points are.
  void find(Numbers query, Nearest& nearest, std::vector<KdTree::Visit>* visits = nullptr) const;
  [[nodiscard]] Predictions answerEach(const Matrix& queries, Vote vote) const;
  [[nodiscard]] Predictions answerTile(const Tile& tile, Vote vote) const;

 private:
  /// How many points the tree measures for a query, going by a few of the points themselves.
  [[nodiscard]] double usualWork() const;
  /// For queries of up to this squared length.
  [[nodiscard]] Rounding roundingAt(double squaredLength) const;

  /// As `find`, among some examples.
  void rank(Numbers query, std::span<const Index> examples, Nearest& nearest) const;
  /// The inputs along which a tile lies, if it has two and each is one number.
  [[nodiscard]] std::optional<std::array<Index, 2>> planeOf(const Tile& tile) const;

  const Encoder* encoder_;
  Index k_;
  Index classCount_;
  Matrix points_;
  double offsetSize_ = 0;
  KdTree tree_;
  bool hasTree_ = false;
  std::optional<Sieve> sieve_;
};

}  // namespace plainfit
