#include "eval/replay.h"

#include <algorithm>

namespace plainfit {
Job Replay::goTo(Position position, Index memory) {
  const bool canGoOn = run_ && run_->story().level() == position.level && memory_ == memory && goal_ <= position.step;
  if (!canGoOn) startAgain(position, memory);
  memory_ = memory;
  goal_ = position.step;
  co_yield run_->playTo(position.step);
}

void Replay::startAgain(Position position, Index memory) {
  const Checkpoint* start = nullptr;
  firstEpoch_ = 0;
  for (const auto& [epoch, checkpoint] : checkpoints_) {
    // The steps that are to be told must lie after it, and so must the goal.
    const Index heard = checkpoint.heard.at(static_cast<Index>(position.level));
    if (position.step == Position::end || heard + memory >= position.step) break;
    start = &checkpoint;
    firstEpoch_ = epoch;
  }
  run_ = start == nullptr
             ? std::make_unique<Run>(*description_, task_, position.level, memory)
             : std::make_unique<Run>(task_.data, start->model->checkpoint(), start->heard, position.level, memory);
  run_->afterEachEpoch([this](const Heard& heard) { keepCheckpoint(run_->model(), heard); });
}

void Replay::keepCheckpoint(const Model& model, const Heard& heard) {
  const Index epoch = heard.back();
  if (epoch % epochsBetweenCheckpoints_ != 0 || checkpoints_.contains(epoch)) return;
  std::unique_ptr<Model> copy = model.checkpoint();
  if (!copy) return;
  checkpoints_[epoch] = {.model = std::move(copy), .heard = heard};
  constexpr Index mostBytes = 32'000'000;
  if (checkpoints_.size() <= std::clamp<Index>(mostBytes / model.checkpointBytes(), 2, 256)) return;
  epochsBetweenCheckpoints_ *= 2;
  std::erase_if(checkpoints_, [&](const auto& kept) { return kept.first % epochsBetweenCheckpoints_ != 0; });
}

}  // namespace plainfit
