#include "eval/story.h"

#include <algorithm>

namespace plainfit {

Job Story::playTo(Index step) {
  constexpr Index stepsBetweenPauses = 256;
  for (Index played = 1; !ended_ && heard(level_) < step; ++played) {
    if (unheard_ == 0) {
      ended_ = !steps_.next();
      if (ended_) break;
      unheard_ = steps_.item().isSilent() ? 0 : steps_.item().count();
    }
    const bool isSilent = unheard_ == 0;
    if (!isSilent) hear(steps_.item(), step);
    if (isSilent || played % stepsBetweenPauses == 0) co_yield 0;
  }
}

void Story::hear(const Step& step, Index goal) {
  const bool isListening = step.level() >= level_;
  const Index count = isListening ? std::min(unheard_, goal - heard(level_)) : unheard_;
  unheard_ -= count;
  for (Index level = 0; level <= static_cast<Index>(step.level()); ++level) heard_[level] += count;
  if (step.level() == Level::epoch && afterEpoch_) afterEpoch_(heard_);
  if (!isListening) return;
  // A step that would be forgotten again before the goal is not worth wording.
  const Index toCome = goal == Position::end ? 0 : goal - heard(level_);
  const Index end = step.count() - unheard_;
  for (Index place = end - std::min(count, memory_ - std::min(memory_, toCome)); place < end; ++place) {
    recent_.push_back({step.message(place), step.level()});
    if (recent_.size() > memory_) recent_.pop_front();
  }
}

}  // namespace plainfit
