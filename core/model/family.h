#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/model.h"

namespace plainfit {

/// An answer that a mistake leads to.
struct Mistaken {
  std::string mistake;
  Value answer;
  /// Whether another way of breaking a tie would give another answer.
  bool restsOnTie = false;
  /// Tells the wrong settings of one mistake apart, whichever of them can be run.
  Index way = 0;
};

/// A mistake that amounts to training with another value of a parameter.
struct WrongSetting {
  const char* mistake;
  const char* parameter;
  Value value;
};

/// Models that a textbook treats together, with the mistakes that learners make in working them by hand. Both lists
/// have the likeliest first. `result` is an experiment's, with its `params` and `labels`.
struct Family {
  /// That of its folders, here and in web/families.
  const char* name = "";
  std::vector<ModelDescription> models;
  /// The names of the mistakes that only this family knows, from these functions or from its drills.
  std::vector<const char*> mistakes;
  std::vector<WrongSetting> (*wrongSettings)(const Value& result) = nullptr;
  /// For the number `truth`, which stands at `pointer` in the result. `beside` is the nearest record that holds it.
  std::vector<Mistaken> (*wrongArithmetic)(std::string_view pointer, double truth, const Value& result,
                                           const Value& beside) = nullptr;
  /// Whether the result rests on a safeguard that the textbook's method does not have.
  bool (*isDegenerate)(const Value& result) = nullptr;
};

/// Whether the result's model has this parameter.
bool hasParameter(const Value& result, const char* parameter);

/// Miscounting: the parameter is off by one or two, or is 1. None if it was left open.
std::vector<WrongSetting> otherCounts(const char* mistake, const char* parameter, const Value& result);

}  // namespace plainfit
