#pragma once

#include <optional>

#include "base/node.h"

namespace plainfit {

/// How near an answer must be: within the exercise's `tolerance`, or else a rounding of the truth to its `decimals`.
/// With neither, that is 2 decimals, or as many as keep two significant digits. A truth that lies half-way has two
/// roundings.
class Precision {
 public:
  explicit Precision(const Node& exercise);
  /// With 2 decimals unless given, and one rounding. It picks the right option of a choice.
  static Precision fixed(const Node& exercise);
  /// The fixed rule where there are `variants`, since a saved seed must always draw the same one.
  static Precision forDrawing(const Node& exercise);

  /// Numbers as above, lists item by item, and text whatever its spacing.
  [[nodiscard]] bool accepts(const Value& answer, const Value& truth) const;
  /// A list in place of a number holds the readings of what was typed, as 0.83 and 83 for "83%". Gives the right one,
  /// or else the first.
  [[nodiscard]] Value meant(const Value& answer, const Value& truth) const;
  /// The truth as a solution shows it.
  [[nodiscard]] Value rounded(const Value& truth) const;
  /// Whether the answer is the truth cut off, or rounded to too few places, and yet near it.
  [[nodiscard]] bool isRoughly(double answer, double truth) const;
  /// Whether the truth lies half-way between two roundings, so that rounding on the way could tip it.
  [[nodiscard]] bool isHalfWay(const Value& truth) const;
  /// Whether 0 would pass for a number that is not 0, or zeros for a list of them.
  [[nodiscard]] bool takesZeroFor(const Value& truth) const;

 private:
  [[nodiscard]] Index decimalsFor(double truth) const;
  [[nodiscard]] bool acceptsNumber(double answer, double truth) const;

  std::optional<double> tolerance_;
  std::optional<Index> decimals_;
  bool hasOneRounding_ = false;
};

/// The text with each run of white space replaced by `gap`, and none at its ends.
std::string respaced(const std::string& text, const char* gap);

}  // namespace plainfit
