#pragma once

#include <algorithm>
#include <cstdint>

#include "base/generator.h"
#include "base/message.h"

namespace plainfit {

/// How closely one must listen to hear a step. Listening at one level includes those after it.
enum class Level : std::uint8_t { detail, example, epoch };

/// One moment of an algorithm, to be written as `co_yield Step(level, code, [&] { return Record{…}; })`.
///
/// The arguments are built only if someone listens. The function that builds them reads the paused loop's
/// variables, so a step is valid only until the loop resumes.
class Step {
 public:
  /// A step that tells nothing and only lets long work be paused.
  Step() = default;

  Step(Level level, const char* code, FunctionRef<Record()> makeArgs)
      : level_(level), code_(code), makeArgs_(makeArgs) {}

  /// So many steps in a row, such as one for each of a table's rows, over which the model does not change. They cost as
  /// little as one. There must be some.
  Step(Level level, const char* code, Index count, FunctionRef<Record(Index)> makeArgsAt)
      : level_(level), code_(code), count_(count), makeArgsAt_(makeArgsAt) {}

  [[nodiscard]] Index count() const { return std::max<Index>(count_, 1); }
  [[nodiscard]] bool isSilent() const { return code_ == nullptr; }
  [[nodiscard]] Level level() const { return level_; }
  [[nodiscard]] std::string_view code() const { return isSilent() ? "" : code_; }
  [[nodiscard]] Message message(Index place = 0) const {
    return {code_, count_ > 0 ? makeArgsAt_(place) : makeArgs_()};
  }

 private:
  Level level_ = Level::detail;
  const char* code_ = nullptr;
  FunctionRef<Record()> makeArgs_;
  /// 0 for a single step.
  Index count_ = 0;
  FunctionRef<Record(Index)> makeArgsAt_;
};

using Steps = Generator<Step>;

/// Work that has nothing to tell, as steps at which it can be paused.
inline Steps silently(Job job) {
  while (job.next()) co_yield Step();
}

}  // namespace plainfit
