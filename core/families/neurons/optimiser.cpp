#include "families/neurons/optimiser.h"

#include <cmath>

namespace plainfit {
namespace {

constexpr double meanMemory = 0.9;
constexpr double squareMemory = 0.999;

/// A running mean that only fades would end among the subnormal numbers, which processors are very slow with.
double flushed(double number) { return std::abs(number) < 1e-200 ? 0 : number; }

}  // namespace

void Optimiser::update(std::vector<Matrix>& weights, std::vector<Matrix>& gradient, Index count) {
  means_.resize(weights.size());
  squares_.resize(weights.size());
  meanFading_ = flushed(meanFading_ * meanMemory);
  squareFading_ = flushed(squareFading_ * squareMemory);
  const double share = 1 / static_cast<double>(count);
  for (Index layer = 0; layer < weights.size(); ++layer) {
    const std::span<double> cells = weights[layer].cells();
    const std::span<double> moves = gradient[layer].cells();
    for (double& slope : moves) slope *= share;
    if (l1_ > 0 || l2_ > 0) penalise(weights[layer], gradient[layer]);
    if (rule_ != Rule::sgd) turnIntoMove(layer, moves);

    const Index stopping = l1_ > 0 ? cells.size() - weights[layer].columns() : 0;
    for (Index cell = 0; cell < stopping; ++cell) {
      const double moved = cells[cell] - (rate_ * moves[cell]);
      cells[cell] = moved * cells[cell] < 0 ? 0 : moved;
    }
    addScaled(cells.subspan(stopping), -rate_, moves.subspan(stopping));
  }
}

void Optimiser::penalise(const Matrix& weights, Matrix& gradient) const {
  for (Index cell = 0; cell < weights.cells().size() - weights.columns(); ++cell) {
    const double weight = weights.cells()[cell];
    double& slope = gradient.cells()[cell];
    if (weight != 0) {
      slope += (l2_ * weight) + std::copysign(l1_, weight);
    } else {
      // It leaves zero only if the data pulls harder than the penalty holds.
      slope = std::abs(slope) <= l1_ ? 0 : slope - std::copysign(l1_, slope);
    }
  }
}

void Optimiser::turnIntoMove(Index layer, std::span<double> gradient) {
  std::vector<double>& means = means_[layer];
  means.resize(gradient.size());
  if (rule_ == Rule::momentum) {
    for (Index cell = 0; cell < gradient.size(); ++cell)
      gradient[cell] = means[cell] = flushed((meanMemory * means[cell]) + gradient[cell]);
    return;
  }
  std::vector<double>& squares = squares_[layer];
  squares.resize(gradient.size());
  const double meanCorrection = 1 / (1 - meanFading_);
  const double squareCorrection = 1 / (1 - squareFading_);
  for (Index cell = 0; cell < gradient.size(); ++cell) {
    means[cell] = flushed((meanMemory * means[cell]) + ((1 - meanMemory) * gradient[cell]));
    squares[cell] = (squareMemory * squares[cell]) + ((1 - squareMemory) * square(gradient[cell]));
    gradient[cell] = meanCorrection * means[cell] / (std::sqrt(squareCorrection * squares[cell]) + 1e-8);
  }
}

}  // namespace plainfit
