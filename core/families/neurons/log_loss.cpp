#include "families/neurons/log_loss.h"

#include <cmath>

#include "model/chances.h"

namespace plainfit {

LogLoss::LogLoss(const Dataset& data, double l2, Index scoreCount)
    : data_(&data), l2_(l2), scoreCount_(scoreCount), inputs_(data.encoder().encode(data.train().features)) {
  for (Index input = 0; input < inputs_.columns(); ++input) {
    const std::vector<double> values = inputs_.column(input);
    means_.push_back(mean(values));
    spreads_.push_back(std::sqrt(variance(values) + (4 * l2_ / rowCount())));
    for (Index row = 0; row < values.size(); ++row)
      inputs_[row][input] = (values[row] - means_[input]) / spreads_[input];
  }
}

Job LogLoss::measure(LogLossPoint* point) const {
  const Matrix& weights = point->weights;
  Matrix& gradient = point->gradient = Matrix(scoreCount_, inputs_.columns() + 1);
  std::vector<double> scores(scoreCount_);
  std::vector<double> chances(data_->classCount());
  const Index rowsBetweenPauses = 1 + (100000 / weights.cells().size());
  for (Index row = 0; row < inputs_.rows(); ++row) {
    // z = w·x + b gives the chances p, and the loss is −ln p of the true class.
    const auto truth = static_cast<Index>(data_->train().targets[row]);
    for (Index score = 0; score < scoreCount_; ++score)
      scores[score] = dot(inputs_[row], weights[score]) + weights[score].back();
    const double rowWeight = data_->weightOf(data_->train().targets[row]);
    point->rowLosses.push_back(rowWeight * (softmax(scores, chances) - scoreOfClass(scores, truth)));

    // ∂loss/∂w = (p − y)·x, and ∂loss/∂b = p − y. With two classes, the one score is the second's.
    chances[truth] -= 1;
    for (Index score = 0; score < scoreCount_; ++score) {
      const double error = rowWeight * chances[scoreCount_ == 1 ? 1 : score] / rowCount();
      addScaled(gradient[score], error, inputs_[row]);
      gradient[score].back() += error;
    }
    if (row % rowsBetweenPauses == 0) co_yield 0;
  }

  // The penalty is l2/2·w², on the weights as the learner scaled them.
  for (Index score = 0; score < scoreCount_; ++score) {
    for (Index input = 0; input < inputs_.columns(); ++input) {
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
