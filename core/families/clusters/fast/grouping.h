#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/lanes.h"
#include "base/matrix.h"

namespace plainfit {

/// Points, and the centre that each is nearest to. Of equally near centres, the first wins.
///
/// The points are kept in blocks that lie close together. A centre that is farther from all of a block's box than
/// another is from any of it cannot win there. Mostly one centre is left, and takes the block whole.
class Grouping {
 public:
  struct Sums {
    /// For each group, the sum of its points and their count.
    Matrix totals;
    std::vector<Index> sizes;
    /// The squared distances of all points from their centres.
    double squares = 0;
    /// How many points have another centre than before.
    Index changes = 0;
  };

  explicit Grouping(const Matrix& points);
  // Its blocks point into it.
  Grouping(const Grouping&) = delete;
  Grouping& operator=(const Grouping&) = delete;

  /// A round assigns each block in turn.
  [[nodiscard]] Index blockCount() const { return blocks_.size(); }
  void assign(const Matrix& centres, Index blockNumber);
  void assignAll(const Matrix& centres);

  /// Each point's centre, or −1 before it has one.
  [[nodiscard]] Numbers groups() const { return groups_; }
  /// Of the last whole round.
  [[nodiscard]] const Sums& sums() const { return lastSums_; }

 private:
  static constexpr Index blockSize = 64;
  /// A number for each of a block's points.
  using Line = std::array<Pair, blockSize / 2>;

  /// Those of a block's points that have one centre.
  struct Part {
    Index group = 0;
    Index size = 0;
    std::vector<double> totals;
  };

  struct Block {
    std::span<const Index> examples;
    Line groups;
    /// The squared distances of its points from their mean.
    double scatter = 0;
    /// The centre that took it whole in the last round, or −1.
    double owner = -1;
    /// Where no centre did.
    std::vector<Part> parts;
  };

  void findRivals(const Matrix& centres, Index blockNumber);
  void assignWhole(const Matrix& centres, Index blockNumber);
  void assignEach(const Matrix& centres, Index blockNumber);
  void findParts(Index blockNumber);
  /// Whether any point has another centre now.
  bool regroup(Block& block, const Line& groups);

  std::vector<Index> order_;
  std::vector<Block> blocks_;
  /// A row for each block, with its points on their side.
  Matrix coordinates_;
  /// A row for each block: its box's corners, and its points' sum.
  Matrix lows_;
  Matrix highs_;
  Matrix totals_;
  std::vector<double> groups_;
  std::vector<double> gaps_;
  std::vector<Index> rivals_;
  Sums sums_;
  Sums lastSums_;
};

}  // namespace plainfit
