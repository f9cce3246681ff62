#include "eval/replay.h"

namespace plainfit {
namespace {

constexpr Index mostCheckpoints = 24;

}  // namespace

Job Replay::goTo(Position position, Index memory, Index epochs) {
  epochsBetweenCheckpoints_ = 1 + (epochs / mostCheckpoints);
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
  run_->afterEachEpoch([this](const Heard& heard) { keepCheckpoint(heard); });
}

void Replay::keepCheckpoint(const Heard& heard) {
  const Index epoch = heard.back();
  const Index last = checkpoints_.empty() ? 0 : checkpoints_.rbegin()->first;
  if (epoch < last + epochsBetweenCheckpoints_) return;
  std::unique_ptr<Model> copy = run_->model().checkpoint();
  if (!copy) return;
  checkpoints_[epoch] = {.model = std::move(copy), .heard = heard};
  // Some were kept while the story still seemed short, and lie closest together.
  if (checkpoints_.size() > mostCheckpoints) checkpoints_.erase(checkpoints_.begin());
}

}  // namespace plainfit
