#pragma once

#include <algorithm>
#include <chrono>

#include "base/value.h"

namespace plainfit {

/// Cuts some rows into batches that each take about a millisecond. Predicting a row takes one model a million times as
/// long as another, and no one size would both pause often and be quick.
class Batches {
 public:
  explicit Batches(Index count, Index first = 0) : count_(count), first_(first) {}

  /// Goes to the first batch or the next. False if there is none.
  bool next() {
    constexpr Index fewest = 4;
    constexpr Index most = 512;
    const Clock::time_point now = Clock::now();
    const bool wasQuick = now - began_ < std::chrono::milliseconds(1);
    first_ += size_;
    size_ = std::min(count_ - first_, std::clamp(wasQuick ? 4 * size_ : size_ / 4 * 2, fewest, most));
    began_ = now;
    return size_ > 0;
  }

  [[nodiscard]] Index first() const { return first_; }
  [[nodiscard]] Index size() const { return size_; }
  /// Of all rows, up to the end of this batch.
  [[nodiscard]] double share() const { return static_cast<double>(first_ + size_) / static_cast<double>(count_); }

 private:
  using Clock = std::chrono::steady_clock;

  Index count_;
  Index first_;
  Index size_ = 0;
  Clock::time_point began_;
};

}  // namespace plainfit
