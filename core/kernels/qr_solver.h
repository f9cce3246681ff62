#pragma once

#include <vector>

#include "base/matrix.h"

namespace plainfit {

/// Solves A·w ≈ y in the least-squares sense by Householder QR, which, unlike the normal equation, does not square
/// the problem's sensitivity to rounding. Rows come in blocks and only the triangle R is kept.
class QrSolver {
 public:
  struct Dependence {
    Index column = 0;
    /// The earlier columns that add up to it.
    std::vector<Index> sources;
  };
  struct Solution {
    /// 0 for each dependent column.
    std::vector<double> weights;
    std::vector<Dependence> dependent;
  };

  explicit QrSolver(Index columns);

  /// Room for some rows, turned on its side: a line for each column of A and then one for y, padded with zeros.
  [[nodiscard]] Matrix blockFor(Index rowCount) const;
  void absorb(Matrix block);
  /// The length of each column so far.
  [[nodiscard]] std::vector<double> lengths() const;

  /// Reveals the rank column by column: a column is dependent if what the earlier ones cannot make of it is at most
  /// `tolerance` times its `lengths` entry. Pivoting on size would find the same rank, but rounding would then decide
  /// which of two equal columns is blamed.
  [[nodiscard]] Solution solve(Numbers lengths, double tolerance);

 private:
  /// The weights with which the columns before it come closest to `column`.
  [[nodiscard]] std::vector<double> weightsFor(Index column) const;

  Index columns_;
  Matrix triangle_;
};

}  // namespace plainfit
