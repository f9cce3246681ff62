#include "families/neurons/log_loss.h"

#include <algorithm>
#include <cmath>

#include "kernels/product.h"
#include "model/chances.h"

namespace plainfit {

LogLoss::LogLoss(const Dataset& data, double l2, Index scoreCount) : data_(&data), l2_(l2), scoreCount_(scoreCount) {
  const Matrix encoded = data.encoder().encode(data.train().features);
  inputs_ = Matrix(encoded.rows(), encoded.columns() + 1);
  for (const Spread& spread : spreadsOf(encoded)) {
    means_.push_back(spread.mean);
    spreads_.push_back(std::sqrt(square(spread.deviation) + (4 * l2_ / rowCount())));
  }
  for (Index row = 0; row < encoded.rows(); ++row) {
    for (Index input = 0; input < means_.size(); ++input)
      inputs_[row][input] = (encoded[row][input] - means_[input]) / spreads_[input];
    inputs_[row].back() = 1;
  }
}

void LogLoss::addRows(Index first, Index count, const Matrix& weightsByInput, LogLossPoint& point) const {
  // z = w·x + b gives the chances p, and the loss is −ln p of the true class.
  const Index width = inputs_.columns();
  const double* inputs = inputs_[first].data();
  Matrix scores(count, scoreCount_);
  addProduct(scores.cells().data(), {inputs, width, 1}, weightsByInput.cells().data(), {count, width, scoreCount_});
  Matrix errors(count, data_->classCount());
  for (Index row = 0; row < count; ++row) point.rowLosses[first + row] = softmax(scores[row], errors[row]);

  // ∂loss/∂w = (p − y)·x, and ∂loss/∂b = p − y.
  for (Index row = 0; row < count; ++row) {
    const double target = data_->train().targets[first + row];
    const auto truth = static_cast<Index>(target);
    const double rowWeight = data_->weightOf(target);
    point.rowLosses[first + row] = rowWeight * (point.rowLosses[first + row] - scoreOfClass(scores[row], truth));
    errors[row][truth] -= 1;
    const double share = rowWeight / rowCount();
    multiplyBy(errors[row], share);
  }
  // With two classes, the one score is the second's.
  addProduct(point.gradient.cells().data(), {&errors[0][scoreCount_ == 1 ? 1 : 0], 1, errors.columns()}, inputs,
             {scoreCount_, count, width});
}

Job LogLoss::measure(LogLossPoint* point) const {
  constexpr Index blockRows = 128;
  const Matrix& weights = point->weights;
  const Matrix weightsByInput = weights.transposed();
  Matrix& gradient = point->gradient = Matrix(scoreCount_, inputs_.columns());
  point->rowLosses.resize(inputs_.rows());
  for (Index first = 0; first < inputs_.rows(); first += blockRows) {
    addRows(first, std::min(blockRows, inputs_.rows() - first), weightsByInput, *point);
    co_yield 0;
  }

  // The penalty is l2/2·w², on the weights as the learner scaled them.
  for (Index score = 0; score < scoreCount_; ++score) {
    for (Index input = 0; input < spreads_.size(); ++input) {
      const double weight = weights[score][input] / spreads_[input];
      point->penalty += l2_ / 2 * square(weight);
      gradient[score][input] += l2_ * weight / spreads_[input] / rowCount();
    }
  }
  point->objective = (sum(point->rowLosses) + point->penalty) / rowCount();
}

std::vector<LinearFunction> LogLoss::linesOf(const Matrix& weights) const {
  std::vector<LinearFunction> lines(scoreCount_);
  for (Index score = 0; score < scoreCount_; ++score) {
    LinearFunction& line = lines[score];
    for (Index input = 0; input < spreads_.size(); ++input)
      line.weights.push_back(weights[score][input] / spreads_[input]);
    line.intercept = weights[score].back() - dot(line.weights, means_);
  }
  return lines;
}

}  // namespace plainfit
