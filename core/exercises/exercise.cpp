#include "exercises/exercise.h"

#include <cmath>

#include "base/parameters.h"
#include "base/random.h"
#include "document/pointer.h"
#include "eval/result.h"
#include "exercises/question.h"

namespace plainfit {
namespace {

struct Variant {
  Value experiment;
  Asked question;
};

Value drawValue(const Node& variant, Random& random) {
  const Node oneOf = variant["oneOf"];
  if (const List& options = oneOf.list(); !options.empty()) return options[random.below(options.size())];
  const double from = variant["from"].number(-1e12, 1e12);
  const double step = variant["step"].isGiven() ? variant["step"].number(1e-6, 1e12) : 1;
  const double steps = std::floor(((variant["to"].number(from, from + (1e9 * step)) - from) / step) + 1e-9);
  // Rounded, so that three steps of 0.1 are 0.3.
  return std::round((from + (step * static_cast<double>(random.below(static_cast<Index>(steps) + 1)))) * 1e6) / 1e6;
}

Job prepare(Node exercise, std::uint64_t seed, Variant* variant) {
  const std::string kind = exercise["kind"].text();
  if (kind == "value" || kind == "rows") {
    variant->question = askValueOrRows(exercise, variant->experiment);
  } else if (kind == "steps") {
    variant->question = askSteps(exercise, variant->experiment);
  } else {
    variant->question =
        kind == "goal" ? askGoal(exercise, variant->experiment) : askKeyed(exercise, variant->experiment, seed);
  }
  co_yield variant->question->prepare();
}

Job draw(Node exercise, std::uint64_t seed, Variant* variant) {
  constexpr int mostDraws = 300;
  Random random(seed);
  std::optional<Message> objection;
  for (int draws = 0; draws < mostDraws; ++draws) {
    variant->experiment = exercise["experiment"].value();
    for (const Node& part : exercise["variants"].items())
      setValueAt(variant->experiment, part["at"].text(), drawValue(part, random));
    objection.reset();
    for (Job preparing = prepare(exercise, seed, variant); advance(preparing, objection);) co_yield 0;
    if (exercise["variants"].list().empty()) {
      if (objection) throw Problem(objection->code, objection->args);
      co_return;
    }
    if (!objection) objection = variant->question->flaw();
    if (!objection) co_return;
  }
  throw Problem("problem.no-variant", {{"count", mostDraws}, {"cause", termRef(objection->code, objection->args)}});
}

}  // namespace

Job poseExercise(Node exercise, std::uint64_t seed, Record* reply) {
  Variant variant;
  co_yield draw(exercise, seed, &variant);
  *reply = variant.question->posed();
  setField(*reply, "experiment", variant.experiment);
  if (const auto& flaw = variant.question->flaw()) setField(*reply, "flaw", messageValue(*flaw));
}

Job markExercise(Node exercise, std::uint64_t seed, Node answer, Record* reply) {
  Variant variant;
  co_yield draw(exercise, seed, &variant);
  Marking marking;
  co_yield variant.question->mark(answer, &marking);
  if (!marking.isComplete) marking = {.isComplete = false};
  const char* verdict = marking.score == 1 ? "correct" : "incorrect";
  *reply = {{"verdict", marking.isComplete ? verdict : "incomplete"},
            {"score", marking.score},
            {"parts", marking.parts},
            {"facts", marking.facts}};
  if (!marking.mistake.empty()) setField(*reply, "mistake", marking.mistake);
}

}  // namespace plainfit
