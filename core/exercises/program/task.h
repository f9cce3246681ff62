#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exercises/facts.h"
#include "exercises/precision.h"

namespace plainfit {

/// What a program is given of an experiment, and what it must give back.
class ProgramTask {
 public:
  explicit ProgramTask(const Node& exercise);

  [[nodiscard]] const std::vector<std::string>& arguments() const { return arguments_; }
  /// One pointer into the facts, or one for each item of a list.
  [[nodiscard]] const std::vector<std::string>& asks() const { return asks_; }
  [[nodiscard]] const Precision& precision() const { return precision_; }

  /// Throws a Problem where the experiment has nothing to give.
  [[nodiscard]] List argumentsIn(const Value& experiment) const;
  /// The answer that has one of these values for each ask.
  [[nodiscard]] Value answerOf(List values) const;
  /// Throws a Problem unless that is a number, a label or a list of those.
  [[nodiscard]] Value answerIn(const Facts& facts) const;
  [[nodiscard]] bool restsOnTie(const Facts& facts) const;

  /// Trains the experiment. `answer` is left empty if it cannot be run, or has no single answer. Both must outlive the
  /// job.
  Job solve(Value experiment, Facts* facts, std::optional<Value>* answer) const;

 private:
  std::vector<std::string> arguments_;
  std::vector<std::string> asks_;
  bool asksForList_;
  Precision precision_;
};

/// The numbers in an answer, from left to right.
std::vector<double> numbersWithin(const Value& answer);

}  // namespace plainfit
