#include "models/parts/qr_solver.h"

#include <Eigen/Householder>
#include <cmath>

#include "models/parts/eigen_view.h"

namespace plainfit {
namespace {

/// Reflects rows `row` and below so that `column` is zero under that row.
void clearBelow(Eigen::MatrixXd& matrix, Eigen::Index row, Eigen::Index column) {
  auto pivot = matrix.col(column).tail(matrix.rows() - row);
  auto essential = pivot.tail(pivot.size() - 1);
  double tau = 0;
  double beta = 0;
  pivot.makeHouseholderInPlace(tau, beta);
  for (Eigen::Index other = column + 1; other < matrix.cols(); ++other) {
    auto below = matrix.col(other).tail(essential.size());
    const double along = tau * (matrix(row, other) + essential.dot(below));
    matrix(row, other) -= along;
    below -= along * essential;
  }
  pivot.setZero();
  pivot(0) = beta;
}

/// The weights with which the independent columns, now triangular, make `column`.
std::vector<double> substituteBack(const Eigen::MatrixXd& matrix, const std::vector<Index>& independent, Index column) {
  std::vector<double> weights(static_cast<Index>(matrix.cols()) - 1);
  Eigen::VectorXd left = matrix.col(signedIndex(column));
  for (Index row = independent.size(); row-- > 0;) {
    const auto source = matrix.col(signedIndex(independent[row]));
    const double weight = left(signedIndex(row)) / source(signedIndex(row));
    left -= weight * source;
    weights[independent[row]] = weight;
  }
  return weights;
}

}  // namespace

void QrSolver::absorb(const Matrix& rows) {
  const Eigen::Index size = signedIndex(triangle_.rows());
  Eigen::MatrixXd stacked(size + signedIndex(rows.rows()), size);
  stacked.topRows(size) = view(triangle_);
  stacked.bottomRows(signedIndex(rows.rows())) = view(rows);
  for (Eigen::Index column = 0; column < size; ++column) clearBelow(stacked, column, column);
  view(triangle_) = stacked.topRows(size);
}

QrSolver::Solution QrSolver::solve(Numbers lengths, double tolerance) const {
  Eigen::MatrixXd matrix = view(triangle_);
  const Index columns = triangle_.columns() - 1;
  Solution solution;
  std::vector<Index> independent;
  for (Index column = 0; column < columns; ++column) {
    const Eigen::Index rank = signedIndex(independent.size());
    if (matrix.col(signedIndex(column)).tail(matrix.rows() - rank).norm() > tolerance * lengths[column]) {
      clearBelow(matrix, rank, signedIndex(column));
      independent.push_back(column);
      continue;
    }
    Dependence dependence{.column = column};
    const std::vector<double> shares = substituteBack(matrix, independent, column);
    for (const Index source : independent) {
      if (std::abs(shares[source]) * lengths[source] > std::sqrt(tolerance) * lengths[column]) {
        dependence.sources.push_back(source);
      }
    }
    solution.dependent.push_back(dependence);
  }
  solution.weights = substituteBack(matrix, independent, columns);
  return solution;
}

}  // namespace plainfit
