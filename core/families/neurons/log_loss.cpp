#include "families/neurons/log_loss.h"

#include <algorithm>
#include <cmath>

#include "kernels/product.h"
#include "model/chances.h"

namespace plainfit {
namespace {

constexpr Index blockRows = 128;

}  // namespace

LogLoss::LogLoss(const Dataset& data, double l2, Index scoreCount) : data_(&data), l2_(l2), scoreCount_(scoreCount) {
  const Matrix& features = data.train().features;
  const Index size = data.encoder().size();
  inputs_ = Matrix(features.rows(), size + 1);
  for (Index first = 0; first < features.rows(); first += blockRows) {
    const Matrix block = data.encoder().encode(features, first, std::min(blockRows, features.rows() - first));
    for (Index row = 0; row < block.rows(); ++row) {
      copyInto(inputs_[first + row], block[row]);
      inputs_[first + row].back() = 1;
    }
  }
  for (const Spread& spread : spreadsOf(inputs_)) {
    means_.push_back(spread.mean);
    spreads_.push_back(std::sqrt(square(spread.deviation) + (4 * l2_ / rowCount())));
  }
  // The intercept's 1 stays as it is.
  means_.pop_back();
  spreads_.pop_back();
  for (Index row = 0; row < inputs_.rows(); ++row) {
    for (Index input = 0; input < size; ++input)
      inputs_[row][input] = (inputs_[row][input] - means_[input]) / spreads_[input];
  }
}

void LogLoss::addRows(Index first, Index count, const Matrix& weightsByInput, LogLossPoint& point) const {
  // z = w·x + b gives the chances p, and the loss is −ln p of the true class.
  const Index width = inputs_.columns();
  const double* inputs = inputs_[first].data();
  Matrix scores(count, scoreCount_);
  // The product takes its columns in pairs, so it is slow on one.
  if (scoreCount_ == 1) {
    for (Index row = 0; row < count; ++row) scores[row][0] = dot(inputs_[first + row], weightsByInput.cells());
  } else {
    addProduct(scores.cells().data(), {inputs, width, 1}, weightsByInput.cells().data(), {count, width, scoreCount_});
  }
  Matrix errors(count, data_->classCount());
  for (Index row = 0; row < count; ++row) point.rowLosses[first + row] = softmax(scores[row], errors[row]);

  // ∂loss/∂w = (p − y)·x, and ∂loss/∂b = p − y.
  for (Index row = 0; row < count; ++row) {
    const double target = data_->train().targets[first + row];
    const auto truth = static_cast<Index>(target);
    const double rowWeight = data_->weightOf(target);
    point.rowLosses[first + row] = rowWeight * (point.rowLosses[first + row] - scoreOfClass(scores[row], truth));
    errors[row][truth] -= 1;
    if (rowWeight != 1) multiplyBy(errors[row], rowWeight);
  }
  // With two classes, the one score is the second's.
  addProduct(point.gradient.cells().data(), {&errors[0][scoreCount_ == 1 ? 1 : 0], 1, errors.columns()}, inputs,
             {scoreCount_, count, width});
}

Job LogLoss::measure(LogLossPoint* point) const {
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
      gradient[score][input] += l2_ * weight / spreads_[input];
    }
  }
  multiplyBy(gradient.cells(), 1 / rowCount());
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
