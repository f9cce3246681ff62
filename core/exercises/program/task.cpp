#include "exercises/program/task.h"

#include <algorithm>
#include <iterator>

#include "document/pointer.h"
#include "exercises/question.h"

namespace plainfit {
namespace {

std::vector<std::string> textsIn(const Node& node) {
  if (node.value().as<std::string>() != nullptr) return {node.text()};
  std::vector<std::string> texts;
  for (const Node& item : node.items()) texts.push_back(item.text());
  return texts;
}

bool isPlain(const Value& value) {
  if (const auto* list = value.as<List>()) return std::ranges::all_of(*list, isPlain);
  return !value.isNull() && value.as<Record>() == nullptr;
}

}  // namespace

ProgramTask::ProgramTask(const Node& exercise)
    : arguments_(textsIn(exercise["arguments"])),
      asks_(textsIn(exercise["ask"])),
      asksForList_(exercise["ask"].value().as<List>() != nullptr),
      precision_(exercise) {}

List ProgramTask::argumentsIn(const Value& experiment) const {
  List values;
  for (const std::string& pointer : arguments_) {
    const Value* value = valueAt(experiment, pointer);
    if (value == nullptr || value->isNull()) throw Problem("problem.pointer", {{"path", labelRef(pointer)}});
    values.add(*value);
  }
  return values;
}

Value ProgramTask::answerOf(List values) const { return asksForList_ ? Value(std::move(values)) : values.front(); }

Value ProgramTask::answerIn(const Facts& facts) const {
  List values;
  for (const std::string& pointer : asks_) {
    if (!isPlain(facts.at(pointer))) throw Problem("problem.ask-not-a-value", {{"path", labelRef(pointer)}});
    values.add(facts.at(pointer));
  }
  return answerOf(std::move(values));
}

bool ProgramTask::restsOnTie(const Facts& facts) const {
  return std::ranges::any_of(asks_, [&](const std::string& pointer) { return facts.restsOnTie(pointer); });
}

Job ProgramTask::solve(Value experiment, Facts* facts, std::optional<Value>* answer) const {
  answer->reset();
  std::optional<Message> problem;
  for (Job working = workOut(std::move(experiment), {}, facts); advance(working, problem);) co_yield 0;
  const auto isAnswered = [&](const std::string& pointer) {
    const Value* value = valueAt(facts->all, pointer);
    return value != nullptr && isPlain(*value);
  };
  if (!problem && std::ranges::all_of(asks_, isAnswered) && !restsOnTie(*facts)) *answer = answerIn(*facts);
}

std::vector<double> numbersWithin(const Value& answer) {
  if (const auto* number = answer.as<double>()) return {*number};
  std::vector<double> numbers;
  if (const auto* list = answer.as<List>()) {
    for (const Value& item : *list) std::ranges::copy(numbersWithin(item), std::back_inserter(numbers));
  }
  return numbers;
}

}  // namespace plainfit
