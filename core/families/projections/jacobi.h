#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "base/matrix.h"

namespace plainfit {

/// Turns pairs of axes until no two of them vary together (Jacobi's method). They are then the covariance matrix's
/// eigenvectors, and their variances its eigenvalues.
class Jacobi {
 public:
  struct Turn {
    /// Before it: each axis's variance, and their covariance.
    std::array<double, 3> before;
    /// Of its angle.
    double tangent;
  };

  explicit Jacobi(Matrix covariances);

  /// None if the two do not vary together any more.
  std::optional<Turn> turn(Index first, Index second);

  [[nodiscard]] Index size() const { return axes_.rows(); }
  [[nodiscard]] double varianceOf(Index axis) const { return std::max(0.0, covariances_[axis][axis]); }
  [[nodiscard]] Numbers axis(Index which) const { return axes_[which]; }

 private:
  Matrix covariances_;
  Matrix axes_;
};

}  // namespace plainfit
