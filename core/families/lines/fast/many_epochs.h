#pragma once

#include <vector>

#include "base/generator.h"
#include "base/matrix.h"

namespace plainfit {

/// Works out many epochs of full-batch descent on a line at once.
///
/// An epoch turns the way gone so far, δ, into δ − rate·(gradient + Hessian·δ). That is one matrix times (δ, 1), and
/// the square of that matrix does two epochs. So forty squarings do what a trillion epochs would.
class ManyEpochs {
 public:
  /// The gradient is that of the line where the first of these epochs starts.
  ManyEpochs(const Matrix& hessian, Numbers gradient, double rate);

  /// How many epochs one `advance` does.
  [[nodiscard]] double stride() const { return stride_; }
  Job doubleStride();
  /// Gives the way that the weights and the intercept have gone since the start.
  Numbers advance();

 private:
  Matrix epochs_;
  std::vector<double> way_;
  double stride_ = 1;
};

}  // namespace plainfit
