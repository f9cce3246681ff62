#pragma once

#include "exercises/mistakes.h"
#include "exercises/precision.h"
#include "exercises/question.h"

namespace plainfit {

/// A question whose answer is the fact at the exercise's `ask`, and which knows what the usual mistakes would give.
class FactQuestion : public Question {
 protected:
  explicit FactQuestion(const Variant& variant) : variant_(variant), precision_(variant.exercise) {}

  [[nodiscard]] virtual bool matches(const Value& answer, const Value& truth, const Precision& precision) const = 0;

  [[nodiscard]] const Node& exercise() const { return variant_.exercise; }
  [[nodiscard]] const Precision& precision() const { return precision_; }
  [[nodiscard]] const std::string& pointer() const { return exercise()["ask"].text(); }

  Job findFacts(Facts* facts) const { return workOut(variant_.experiment, exercise()["hypothesis"].value(), facts); }
  /// Also notes what would make the question unfair.
  Job findMistakes(const Facts* facts);
  /// The likeliest mistake that leads to a wrong answer, or "".
  [[nodiscard]] std::string mistakeBehind(const Value& answer) const;

 private:
  Variant variant_;
  Precision precision_;
  std::vector<Mistaken> mistakes_;
};

}  // namespace plainfit
