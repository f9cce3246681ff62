#include "families/lines/error_surface.h"

#include <algorithm>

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

ErrorSurface::ErrorSurface(const Matrix& inputs, Numbers targets) {
  const auto rowsAt = [&](Index first, Index count) {
    Matrix block(count, inputs.columns() + 1);
    for (Index row = 0; row < count; ++row) {
      copyInto(block[row], inputs[first + row]);
      block[row].back() = targets[first + row];
    }
    return block;
  };
  for (Job measuring = measureMoments(inputs.rows(), rowsAt, &moments_); measuring.next();) {
  }
  for (double& product : moments_.products.cells()) product /= static_cast<double>(inputs.rows());
}

std::vector<double> ErrorSurface::errorCovariances(const LinearFunction& line) const {
  std::vector<double> covariances(moments_.means.size());
  addScaled(covariances, -1, moments_.products[line.weights.size()]);
  for (Index input = 0; input < line.weights.size(); ++input)
    addScaled(covariances, line.weights[input], moments_.products[input]);
  return covariances;
}

double ErrorSurface::meanSquaredError(const LinearFunction& line) const {
  const std::vector<double> covariances = errorCovariances(line);
  const double errorVariance = dot(line.weights, covariances) - covariances.back();
  return std::max(errorVariance, 0.0) + square(meanError(line));
}

LinearFunction ErrorSurface::gradientAt(const LinearFunction& line) const {
  LinearFunction gradient{.weights = errorCovariances(line)};
  gradient.weights.pop_back();
  gradient.add(meanError(line), Numbers(moments_.means).first(line.weights.size()));
  return gradient;
}

Matrix ErrorSurface::hessian() const {
  const Index last = moments_.means.size() - 1;
  std::vector<double> means = moments_.means;
  means.back() = 1;
  Matrix hessian(last + 1, last + 1);
  for (Index row = 0; row <= last; ++row) {
    if (row < last) copyInto(hessian[row], moments_.products[row].first(last));
    addScaled(hessian[row], means[row], means);
  }
  return hessian;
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
