#include "exercises/fact_question.h"

#include <algorithm>

namespace plainfit {

Job FactQuestion::findMistakes(const Facts* facts) {
  const Value& truth = facts->at(pointer());
  co_yield makeMistakes(variant_.experiment, pointer(), facts, &mistakes_);
  const Precision drawing = Precision::forDrawing(exercise());
  std::vector<std::string> harmful;
  for (const Mistaken& made : mistakes_) {
    if (!matches(made.answer, truth, drawing)) harmful.push_back(made.mistake);
  }
  requireCaught(exercise(), harmful);
  if (facts->restsOnTie(pointer()) || (exercise()["variants"].isGiven() && drawing.isHalfWay(truth)))
    noteFlaw({"problem.rests-on-tie", {}});
  std::erase_if(mistakes_, [&](const Mistaken& made) { return matches(made.answer, truth, precision_); });
}

std::string FactQuestion::mistakeBehind(const Value& answer) const {
  const auto found =
      std::ranges::find_if(mistakes_, [&](const Mistaken& made) { return matches(answer, made.answer, precision_); });
  return found == mistakes_.end() ? "" : found->mistake;
}

}  // namespace plainfit
