#pragma once

#include <map>
#include <memory>

#include "eval/run.h"

namespace plainfit {

/// Shows a model at any step of learning. It goes forward from where it stands, and back by starting again: from the
/// last checkpoint before that step, if the model gives any, or else from the beginning.
class Replay {
 public:
  Replay(const ModelDescription& description, Task task) : description_(&description), task_(std::move(task)) {}
  // Its run points back at it.
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;

  /// The last `memory` steps are told.
  Job goTo(Position position, Index memory);
  /// To be called after each epoch of any run of the same task. It keeps a few, evenly spread.
  void keepCheckpoint(const Model& model, const Heard& heard);
  /// Valid once `goTo` has ended.
  [[nodiscard]] const Run& run() const { return *run_; }
  /// The epoch at which the present run began.
  [[nodiscard]] Index firstEpoch() const { return firstEpoch_; }

 private:
  struct Checkpoint {
    std::unique_ptr<Model> model;
    Heard heard{};
  };

  void startAgain(Position position, Index memory);

  const ModelDescription* description_;
  Task task_;
  std::unique_ptr<Run> run_;
  Index memory_ = 0;
  Index goal_ = 0;
  Index firstEpoch_ = 0;
  Index epochsBetweenCheckpoints_ = 1;
  /// By epoch.
  std::map<Index, Checkpoint> checkpoints_;
};

}  // namespace plainfit
