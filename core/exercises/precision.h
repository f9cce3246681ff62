#pragma once

#include <optional>

#include "base/node.h"

namespace plainfit {

/// How near an answer must be: within the exercise's `tolerance`, or else equal when both are rounded to its
/// `decimals`.
class Precision {
 public:
  explicit Precision(const Node& exercise);

  /// Numbers as above, lists item by item, and text whatever its spacing.
  [[nodiscard]] bool accepts(const Value& answer, const Value& truth) const;
  /// Whether the answer is the truth cut off, or rounded to too few places.
  [[nodiscard]] bool isRoughly(double answer, double truth) const;
  /// Whether the truth lies half-way between two roundings, so that rounding on the way could tip it.
  [[nodiscard]] bool isHalfWay(const Value& truth) const;

 private:
  std::optional<double> tolerance_;
  Index decimals_ = 2;
};

/// The text with each run of white space replaced by `gap`, and none at its ends.
std::string respaced(const std::string& text, const char* gap);

}  // namespace plainfit
