#pragma once

#include <vector>

#include "base/matrix.h"

namespace plainfit {

/// Picks a good way down a smooth bowl (L-BFGS): the gradient, corrected for how the bowl has bent along the last
/// few moves. It needs no learning rate, and far fewer rounds than the plain gradient.
class Lbfgs {
 public:
  [[nodiscard]] std::vector<double> direction(Numbers gradient) const;
  /// Remembers a move and how the gradient changed over it.
  void learnFrom(std::vector<double> move, std::vector<double> gradientChange);

 private:
  struct Lesson {
    std::vector<double> move;
    std::vector<double> gradientChange;
    double bend = 0;
  };

  std::vector<Lesson> lessons_;
};

}  // namespace plainfit
