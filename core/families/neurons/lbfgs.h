#pragma once

#include <vector>

#include "base/matrix.h"

namespace plainfit {

/// L-BFGS picks a direction of descent: the gradient, corrected for the objective's curvature along the last few
/// moves. It needs no learning rate, and far fewer rounds than the plain gradient.
class Lbfgs {
 public:
  [[nodiscard]] std::vector<double> direction(Numbers gradient) const;
  /// Remembers a move and how the gradient changed over it.
  void remember(std::vector<double> move, std::vector<double> gradientChange);

 private:
  struct Correction {
    std::vector<double> move;
    std::vector<double> gradientChange;
    double curvature = 0;
  };

  std::vector<Correction> corrections_;
};

}  // namespace plainfit
