#include "exercises/exercise.h"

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
  *reply = marking.reported();
}

Job listCalls(Node exercise, std::uint64_t seed, Node request, Record* reply) {
  Drawn drawn;
  co_yield draw(exercise, seed, &drawn);
  co_yield drawn.question->listCalls(request, reply);
}

}  // namespace plainfit
