#include "families/lines/error_surface.h"

#include <algorithm>

#include "kernels/product.h"
#include "kernels/qr_solver.h"

namespace plainfit {
namespace {

/// Rows go by in blocks, so that long work can pause.
constexpr Index blockRows = 64;

}  // namespace

std::vector<double> gradientAt(const LinearFunction& line, const Matrix& inputs, Numbers targets) {
  LinearFunction gradient{.weights = std::vector<double>(inputs.columns())};
  for (Index row = 0; row < inputs.rows(); ++row)
    gradient.add((line(inputs[row]) - targets[row]) / static_cast<double>(inputs.rows()), inputs[row]);
  gradient.weights.push_back(gradient.intercept);
  return gradient.weights;
}

Job findHessian(const Matrix* inputs, Matrix* hessian) {
  const Index size = inputs->columns() + 1;
  *hessian = Matrix(size, size);
  for (Index first = 0; first < inputs->rows(); first += blockRows) {
    Matrix block(std::min(blockRows, inputs->rows() - first), size);
    for (Index row = 0; row < block.rows(); ++row) {
      copyInto(block[row], (*inputs)[first + row]);
      block[row].back() = 1;
    }
    const double* cells = block.cells().data();
    addProduct(hessian->cells().data(), {cells, 1, size}, cells, {size, block.rows(), size});
    co_yield 0;
  }
  for (double& cell : hessian->cells()) cell /= static_cast<double>(inputs->rows());
}

Job findBestLine(const Matrix* inputs, Numbers targets, LinearFunction* best) {
  const Index width = inputs->columns();
  QrSolver solver(1 + width);
  for (Index first = 0; first < inputs->rows(); first += blockRows) {
    const Index count = std::min(blockRows, inputs->rows() - first);
    Matrix block = solver.blockFor(count);
    for (Index row = 0; row < count; ++row) {
      block[0][row] = 1;
      for (Index input = 0; input < width; ++input) block[1 + input][row] = (*inputs)[first + row][input];
      block[1 + width][row] = targets[first + row];
    }
    solver.absorb(std::move(block));
    co_yield 0;
  }
  const std::vector<double> weights = solver.solve(solver.lengths(), 1e-12).weights;
  *best = {.weights = {weights.begin() + 1, weights.end()}, .intercept = weights.front()};
}

}  // namespace plainfit
