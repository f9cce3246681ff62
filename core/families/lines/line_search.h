#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "families/lines/error_surface.h"
#include "model/linear_function.h"
#include "model/model.h"
#include "model/trace.h"

namespace plainfit {

/// The MSE of every line y = m·x + b on some rows: floor + xVariance·(m − slope)² + (m·xMean + b − yMean)².
struct Bowl {
  Bowl(Numbers xs, Numbers ys);

  [[nodiscard]] Record snapshot() const;

  double xMean;
  double yMean;
  double xVariance;
  /// The best line, and its MSE.
  double slope = 0;
  double intercept = 0;
  double floor = 0;
};

/// The largest of …, 0.1, 0.2, 0.5, 1, 2, 5, … that is not above a positive number.
double roundedDown(double number);

/// What models share that move a line towards the rows bit by bit: the start, the path taken, and predicting.
class LineSearch : public PredictingModel {
 public:
  /// `startWeights` and `startIntercept`, in the table's units, followed by the model's own parameters.
  static std::vector<Parameter> withStart(std::vector<Parameter> parameters);
  static std::vector<const char*> withCommonSteps(std::vector<const char*> steps);

  [[nodiscard]] Record learned() const override { return line_.reported(encoder()); }
  [[nodiscard]] Record snapshot() const override;
  [[nodiscard]] Value losses() const override { return losses_.points(); }
  [[nodiscard]] Predictions predict(const Matrix& features) const override;
  [[nodiscard]] Steps explain(Query query) const override;

 protected:
  /// `passes` is about how often the search would go through all rows.
  LineSearch(const Task& task, Index passes);

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] const Encoder& encoder() const { return data_->encoder(); }
  [[nodiscard]] const Matrix& inputs() const { return inputs_; }
  [[nodiscard]] Numbers targets() const { return data_->train().targets; }
  [[nodiscard]] double targetVariance() const { return targetVariance_; }
  /// The line over the scaled inputs.
  [[nodiscard]] const LinearFunction& line() const { return line_; }
  LinearFunction& line() { return line_; }

  /// Null where going through the rows costs less, or where they are few enough to be worked by hand.
  [[nodiscard]] const ErrorSurface* surface() const { return surface_ ? &*surface_ : nullptr; }
  [[nodiscard]] Matrix hessian() const { return (surface_ ? *surface_ : ErrorSurface(inputs_, targets())).hessian(); }
  [[nodiscard]] double meanSquaredError() const {
    return surface_ ? surface_->meanSquaredError(line_) : meanSquaredErrorOf(line_);
  }
  /// From the rows themselves.
  [[nodiscard]] double meanSquaredErrorOf(const LinearFunction& line) const;
  /// An MSE as a message's argument. One that is nothing beside the targets' variance is 0.
  [[nodiscard]] double toldLoss(double loss) const { return loss <= 1e-10 * targetVariance_ ? 0 : loss; }

  /// Whether a search that is left open may go on for very long. On raw units it may not: its crawl is the lesson.
  [[nodiscard]] bool mayGoOnLong() const { return encoder().scaling() != Scaling::none; }
  /// Finds the least MSE that any line has, which the next two measure against.
  Job findBestLoss();
  /// `jitter` is the share by which the search may stay above the least MSE.
  [[nodiscard]] bool hasArrived(double loss, double jitter = 0) const;
  void reportNotArrived();
  void recordLoss(double time, double loss) { losses_.add(time, loss); }
  void recordPosition();
  [[nodiscard]] Steps tellStart() const;
  [[nodiscard]] Formula equation() const {
    return line_.equation(encoder(), columnRef(data_->target().name), leftover());
  }

 private:
  /// How much a settled search may have left of a term that is 0 on paper.
  [[nodiscard]] double leftover() const { return 1e-5 * std::sqrt(targetVariance_); }

  const Dataset* data_;
  Matrix inputs_;
  std::optional<ErrorSurface> surface_;
  LinearFunction line_;
  double targetVariance_;
  double bestLoss_ = 0;
  /// Only a line of one input has a bowl and a path that can be drawn.
  Value bowl_;
  Trace path_;
  Trace losses_;
};

}  // namespace plainfit
