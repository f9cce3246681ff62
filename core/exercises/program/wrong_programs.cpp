#include "exercises/program/wrong_programs.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "document/pointer.h"
#include "eval/experiment.h"
#include "exercises/mistakes.h"

namespace plainfit {
namespace {

/// Those that forget a setting or mix up the arithmetic, as in a question for a value.
Job addUsualMistakes(const ProgramTask* task, const Facts* facts, ProgramTrial* trial) {
  const std::vector<std::string>& asks = task->asks();
  std::vector<std::vector<Mistaken>> made(asks.size());
  for (Index ask = 0; ask < asks.size(); ++ask) co_yield makeMistakes(trial->experiment, asks[ask], facts, &made[ask]);
  for (const Mistaken& first : made.front()) {
    const auto isNamesake = [&](const Mistaken& other) {
      return other.mistake == first.mistake && other.way == first.way;
    };
    // Several kinds of wrong arithmetic with one name are told apart by their order.
    const auto before = std::count_if(std::as_const(made).front().data(), &first, isNamesake);
    const auto count = std::ranges::count_if(made.front(), isNamesake);
    List values;
    for (std::vector<Mistaken> namesakes : made) {
      std::erase_if(namesakes, std::not_fn(isNamesake));
      if (std::ssize(namesakes) == count && !namesakes[before].restsOnTie) values.add(namesakes[before].answer);
    }
    const std::string program = first.mistake + std::to_string(first.way) + "/" + std::to_string(before);
    if (values.size() == asks.size()) trial->wrong.push_back({program, first.mistake, 0, task->answerOf(values)});
  }
}

/// The answer's lists, with other numbers in them.
Value refilled(const Value& answer, const List& numbers, Index& next) {
  if (const auto* list = answer.as<List>())
    return listOf(*list, [&](const Value& item) { return refilled(item, numbers, next); });
  return answer.as<double>() != nullptr ? numbers[next++] : answer;
}

/// Where the answer is what the model's last update gave: those that make one slip in every update.
Job addSlips(const ProgramTask* task, ProgramTrial* trial) {
  constexpr Index mostUpdates = 300;
  const Experiment experiment = readExperiment(Node(trial->experiment, "experiment"), {});
  const Dataset data(experiment.table, rolesOf(experiment).ofRows, experiment.preparation());
  const std::unique_ptr<Model> model = experiment.model->create({&data, experiment.settings, experiment.seed});
  const Drill* drill = model->drill();
  if (drill == nullptr) co_return;
  const std::vector<Slip> slips = slipsOf(*experiment.model);
  std::vector<std::vector<List>> slipped(slips.size());
  List last;
  Index updates = 0;
  for (Steps steps = model->learn(); steps.next();) {
    const std::optional<DrillPart> part = drill->partAfter(steps.item().code(), updates);
    if (!part) continue;
    if (++updates > mostUpdates) co_return;
    last = part->answer;
    for (Index slip = 0; slip < slips.size(); ++slip)
      slipped[slip].push_back(drill->redo(slipped[slip], slips[slip]).value_or(last));
    co_yield 0;
  }
  if (updates == 0 || !task->precision().accepts(listOf(numbersWithin(trial->truth)), last)) co_return;
  for (Index slip = 0; slip < slips.size(); ++slip) {
    Index next = 0;
    const std::string name(slips[slip]);
    trial->wrong.push_back({name, name, 0, refilled(trial->truth, slipped[slip].back(), next)});
  }
}

}  // namespace

Job runWrongPrograms(const ProgramTask* task, const Variation* variation, const Value* shown, const Facts* facts,
                     ProgramTrial* trial) {
  constexpr Index largestFixedCount = 7;
  // One that has a value written in: the exercise's own or, for a count, any small one.
  const List own = task->argumentsIn(*shown);
  for (Index argument = 0; argument < own.size(); ++argument) {
    const std::string& pointer = task->arguments()[argument];
    const Parameter* parameter = variation->parameterAt(pointer);
    List fixed{own[argument]};
    for (Index count = 1;
         parameter != nullptr && parameter->kind == Parameter::Kind::whole && count <= largestFixedCount; ++count) {
      if (own[argument] != Value(count)) fixed.add(count);
    }
    for (Index place = 0; place < fixed.size(); ++place) {
      Value changed = trial->experiment;
      setValueAt(changed, pointer, fixed[place]);
      Facts other;
      std::optional<Value> answer;
      co_yield task->solve(changed, &other, &answer);
      if (answer)
        trial->wrong.push_back({pointer + "=" + std::to_string(place), "unused-argument", argument + 1, *answer});
    }
  }
  co_yield addUsualMistakes(task, facts, trial);
  co_yield addSlips(task, trial);
}

}  // namespace plainfit
