#pragma once

#include <memory>
#include <vector>

#include "eval/experiment.h"
#include "eval/story.h"

namespace plainfit {

/// A model part-way through learning, or done with it. The data must outlive the run.
class Run {
 public:
  Run(const ModelDescription& description, const Task& task, Level level = Level::epoch, Index memory = 0)
      : data_(task.data), model_(description.create(task)), story_(model_->learn(), level, memory) {}

  /// Goes on from a checkpoint.
  Run(const Dataset* data, std::unique_ptr<Model> model, Heard heard, Level level, Index memory)
      : data_(data), model_(std::move(model)), story_(model_->learn(), level, memory, heard) {}

  void afterEachEpoch(std::function<void(const Heard&)> listener) { story_.afterEachEpoch(std::move(listener)); }

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] const Model& model() const { return *model_; }
  [[nodiscard]] const Story& story() const { return story_; }
  Job playTo(Index step) { return story_.playTo(step); }
  Job finish() { return playTo(Position::end); }

 private:
  const Dataset* data_;
  std::unique_ptr<Model> model_;
  // After the model, so that the loop is destroyed first.
  Story story_;
};

/// A prediction as a cell of the target column; `missing` where the model has no answer.
inline double answerIn(const Dataset& data, const Predictions& predictions, Index row) {
  return std::isfinite(predictions.values[row]) ? data.targetCell(predictions.values[row]) : missing;
}

/// The chance of the predicted class, or 1 from a model that knows no chances.
inline double confidenceIn(const Predictions& predictions, Index row) {
  const double value = predictions.values[row];
  return std::isfinite(value) && predictions.chances.columns() > 0 ? predictions.chances[row][static_cast<Index>(value)]
                                                                   : 1;
}

/// Predictions for many rows.
struct Answers {
  std::vector<double> cells;
  Flags tied;
};

/// Fills `answers`, a few rows at a time. The run must have a predictor, and all three must outlive the job.
Job predictAll(const Run* run, const Matrix* features, Answers* answers);
/// The same for rows of the run's table. A model without a predictor leaves each answer missing.
Job predictRows(const Run* run, std::vector<Index> rows, Answers* answers);

}  // namespace plainfit
