#include "eval/story.h"

namespace plainfit {

Job Story::playTo(Index step) {
  constexpr Index stepsBetweenPauses = 256;
  for (Index played = 1; !ended_ && heard(level_) < step; ++played) {
    ended_ = !steps_.next();
    if (ended_) break;
    const Step& next = steps_.item();
    if (!next.isSilent()) hear(next, step);
    if (next.isSilent() || played % stepsBetweenPauses == 0) co_yield 0;
  }
}

void Story::hear(const Step& step, Index goal) {
  for (Index level = 0; level <= static_cast<Index>(step.level()); ++level) ++heard_.at(level);
  if (afterEpoch_ && step.level() == Level::epoch) afterEpoch_(heard_);
  if (step.level() < level_) return;
  // A step that would be forgotten again before the goal is not worth wording.
  if (memory_ == 0 || (goal != Position::end && goal - heard(level_) >= memory_)) return;
  recent_.push_back({step.message(), step.level()});
  if (recent_.size() > memory_) recent_.pop_front();
}

}  // namespace plainfit
