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

}  // namespace plainfit
