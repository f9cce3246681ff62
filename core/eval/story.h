#pragma once

#include <array>
#include <functional>
#include <limits>
#include <list>
#include <utility>

#include "base/step.h"

namespace plainfit {

/// A place in a story: just after the `step`-th step that is heard at `level`.
struct Position {
  static constexpr Index end = std::numeric_limits<Index>::max();
  Level level = Level::epoch;
  Index step = end;
};

/// How many steps have been heard at each level.
using Heard = std::array<Index, 3>;

/// Plays a loop forward, counts its steps and remembers the last few. To go back, play a fresh loop.
class Story {
 public:
  struct Told {
    Message message;
    Level level = Level::detail;
  };

  /// It builds the arguments of steps heard at `level` only, and remembers the last `memory` of them.
  /// A loop that goes on from a checkpoint has been `heard` so far.
  Story(Steps steps, Level level, Index memory, Heard heard = {})
      : steps_(std::move(steps)), level_(level), memory_(memory), heard_(heard) {}

  void afterEachEpoch(std::function<void(const Heard&)> listener) { afterEpoch_ = std::move(listener); }

  /// Plays up to the `step`-th step at the story's level, or to the end. The job can be dropped and asked for again.
  Job playTo(Index step);

  [[nodiscard]] Level level() const { return level_; }
  [[nodiscard]] bool hasEnded() const { return ended_; }
  /// How many steps a listener at `level` has heard so far.
  [[nodiscard]] Index heard(Level level) const { return heard_.at(static_cast<Index>(level)); }
  [[nodiscard]] const std::list<Told>& recent() const { return recent_; }

 private:
  void hear(const Step& step, Index goal);

  Steps steps_;
  Level level_;
  Index memory_;
  bool ended_ = false;
  /// Of the steps that the loop has last handed out.
  Index unheard_ = 0;
  Heard heard_;
  std::function<void(const Heard&)> afterEpoch_;
  std::list<Told> recent_;
};

}  // namespace plainfit
