#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/message.h"

namespace plainfit {

/// A way to get an update wrong, by the mistake's name; empty for none. A family may add its own to these.
using Slip = std::string_view;
constexpr std::array commonSlips{"wrong-sign", "no-rate", "no-intercept", "sum-for-mean"};

struct DrillPart {
  /// How things stood before the update. The learner is told this for the first part only.
  Message start;
  Message question;
  /// A name for each number of the answer or, where it is two sets of hypotheses, each feature's values.
  List fields;
  /// What the model's own loop has just made.
  List answer;
  bool restsOnTie = false;
  /// Numbers that go with `start`. Each has a `title`, its `rows` and, if they have any, their `names`.
  List tables;
};

/// The side of a model that lets a learner do its updates by hand. Both calls are about the step at which the model's
/// loop is paused.
class Drill {
 public:
  virtual ~Drill() = default;

  /// The part for this step, if it is an update. `partsBefore` parts have been asked already.
  [[nodiscard]] virtual std::optional<DrillPart> partAfter(std::string_view code, Index partsBefore) const = 0;

  /// What the update would give with a slip, going on from the learner's `earlier` answers. None if it cannot be done.
  [[nodiscard]] virtual std::optional<List> redo(const std::vector<List>& earlier, Slip slip) const = 0;

  /// Where the numbers of one update build on each other: what each would be after the learner's `own` before it.
  [[nodiscard]] virtual List carriedOn(const List& /*own*/) const { return {}; }
};

inline double rateWith(Slip slip, double rate) {
  if (slip == "no-rate") return 1;
  return slip == "wrong-sign" ? -rate : rate;
}

}  // namespace plainfit
