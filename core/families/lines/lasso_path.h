#pragma once

#include <optional>
#include <vector>

#include "base/matrix.h"

namespace plainfit {

/// Finds the weights with the least squared errors + l1·‖w‖₁, by letting the penalty fall from where all are 0 (LARS).
///
/// A term's pull is twice its products with the residuals, added up. The terms with a weight all pull exactly as hard
/// as the penalty, and the others less. In between the weights move in straight lines, until another term's pull
/// reaches the penalty or a weight reaches 0.
class LassoPath {
 public:
  struct Turn {
    Index term;
    /// Whether it gets a weight, or loses it.
    bool joins;
  };

  /// `products` has each centred term's sum of products with each, and `withTarget` each one's with the target.
  LassoPath(Matrix products, Numbers withTarget);

  /// Lowers the penalty to the next turn, or to `goal` if none comes before that.
  std::optional<Turn> advance(double goal);

  [[nodiscard]] double penalty() const { return penalty_; }
  [[nodiscard]] Numbers weights() const { return weights_; }
  [[nodiscard]] double pullOf(Index term) const { return pulls_[term]; }

 private:
  /// How far the penalty can fall before the next turn.
  struct Stretch {
    double fall = 0;
    std::optional<Turn> turn;
  };

  [[nodiscard]] Stretch stretchUpTo(double mostFall, Numbers moves, Numbers slopes) const;
  /// False for a term that the active ones add up to.
  bool activate(Index term);
  void deactivate(Index term);

  Matrix products_;
  std::vector<double> pulls_;
  std::vector<double> weights_;
  double penalty_ = 0;
  std::vector<Index> active_;
  Flags isBarred_;
  /// The Cholesky factor of the active terms' products, row by row.
  std::vector<std::vector<double>> factor_;
  std::optional<Index> justLeft_;
};

}  // namespace plainfit
