#include "exercises/exercise.h"

#include <cmath>

#include "base/parameters.h"
#include "base/random.h"
#include "document/pointer.h"
#include "eval/result.h"
#include "exercises/kinds/kinds.h"

namespace plainfit {
namespace {

struct Drawn {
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

Job prepare(Node exercise, std::uint64_t seed, Drawn* drawn) {
  drawn->question = ask({.exercise = exercise, .experiment = drawn->experiment, .seed = seed});
  co_yield drawn->question->prepare();
}

Job draw(Node exercise, std::uint64_t seed, Drawn* drawn) {
  constexpr int mostDraws = 300;
  Random random(seed);
  std::optional<Message> objection;
  for (int draws = 0; draws < mostDraws; ++draws) {
    drawn->experiment = exercise["experiment"].value();
    for (const Node& part : exercise["variants"].items())
      setValueAt(drawn->experiment, part["at"].text(), drawValue(part, random));
    objection.reset();
    for (Job preparing = prepare(exercise, seed, drawn); advance(preparing, objection);) co_yield 0;
    if (exercise["variants"].list().empty()) {
      if (objection) throw Problem(objection->code, objection->args);
      co_return;
    }
    if (!objection) objection = drawn->question->flaw();
    if (!objection) co_return;
  }
  throw Problem("problem.no-variant", {{"count", mostDraws}, {"cause", termRef(objection->code, objection->args)}});
}

}  // namespace

Job poseExercise(Node exercise, std::uint64_t seed, Record* reply) {
  Drawn drawn;
  co_yield draw(exercise, seed, &drawn);
  *reply = drawn.question->posed();
  setField(*reply, "experiment", drawn.experiment);
  if (const auto& flaw = drawn.question->flaw()) setField(*reply, "flaw", messageValue(*flaw));
}

Job markExercise(Node exercise, std::uint64_t seed, Node answer, Record* reply) {
  Drawn drawn;
  co_yield draw(exercise, seed, &drawn);
  Marking marking;
  co_yield drawn.question->mark(answer, &marking);
  if (!marking.isComplete) marking = {.isComplete = false};
  const char* verdict = marking.score == 1 ? "correct" : "incorrect";
  *reply = {{"verdict", marking.isComplete ? verdict : "incomplete"},
            {"score", marking.score},
            {"parts", marking.parts},
            {"facts", marking.facts}};
  if (!marking.mistake.empty()) setField(*reply, "mistake", marking.mistake);
}

}  // namespace plainfit
