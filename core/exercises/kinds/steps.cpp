// "Do the next step": the learner makes a few of a model's updates in a row.
#include <algorithm>
#include <array>

#include "document/read_experiment.h"
#include "eval/result.h"
#include "exercises/kinds/kinds.h"
#include "exercises/mistakes.h"
#include "exercises/precision.h"

namespace plainfit {
namespace {

bool holdsSets(const List& answer) { return !answer.empty() && answer.front().as<List>() != nullptr; }

bool matches(const List& answer, const List& truth, const Precision& precision) {
  if (!holdsSets(truth)) return precision.accepts(answer, truth);
  return std::ranges::equal(answer, truth, [](const Value& given, const Value& wanted) {
    return std::ranges::is_permutation(*given.as<List>(), *wanted.as<List>());
  });
}

class StepsQuestion final : public Question {
 public:
  StepsQuestion(const Node& exercise, const Value& document)
      : exercise_(exercise),
        precision_(exercise),
        count_(exercise["count"].isGiven() ? exercise["count"].whole(1, 10) : 1),
        skip_(exercise["skip"].isGiven() ? exercise["skip"].whole(0, 100000) : 0),
        experiment_(readExperiment(Node(document, "experiment"), {})),
        data_(experiment_.table, rolesOf(experiment_).ofRows, experiment_.preparation()) {}

  Job prepare() override {
    const Precision drawing = Precision::forDrawing(exercise_);
    std::vector<std::string> harmful;
    for (Generator<const Drill*> updates = replay(); updates.next();) {
      if (updates.item() != nullptr) {
        for (const Slip slip : slipsOf(*experiment_.model)) {
          if (const auto slipped = updates.item()->redo({}, slip); slipped && !matches(*slipped, part_.answer, drawing))
            harmful.emplace_back(slip);
        }
        if (part_.restsOnTie) noteFlaw({"problem.rests-on-tie", {}});
        parts_.push_back(part_);
      }
      co_yield 0;
    }
    if (parts_.size() < count_) throw Problem("problem.too-few-updates", {{"count", parts_.size()}});
    requireCaught(exercise_, harmful);
  }

  [[nodiscard]] Record posed() const override {
    const List parts = listOf(parts_, [](const DrillPart& part) {
      return Record{{"question", messageValue(part.question)}, {"fields", part.fields}};
    });
    return {{"start", messageValue(parts_.front().start)},
            {"tables", parts_.front().tables},
            {"parts", parts},
            {"solution", listOf(parts_,
                                [&](const DrillPart& part) {
                                  return holdsSets(part.answer) ? Value(part.answer) : precision_.rounded(part.answer);
                                })},
            {"step", firstStep_},
            {"takesZero",
             std::ranges::any_of(parts_, [&](const DrillPart& part) { return precision_.takesZeroFor(part.answer); })}};
  }

  Job mark(Node answer, Marking* marking) override {
    const std::vector<Node> given = answer.items();
    marking->isComplete = std::ranges::equal(given, parts_, [](const Node& own, const DrillPart& part) {
      const auto isAlike = [](const Value& mine, const Value& wanted) {
        return wanted.as<List>() != nullptr ? mine.as<List>() != nullptr : mine.as<double>() != nullptr;
      };
      return std::ranges::equal(own.list(), part.answer, isAlike);
    });
    std::vector<List> earlier;
    for (Generator<const Drill*> updates = replay(); marking->isComplete && updates.next();) {
      if (updates.item() != nullptr) {
        markPart(*updates.item(), earlier, given[earlier.size()].list(), *marking);
        earlier.push_back(given[earlier.size()].list());
      }
      co_yield 0;
    }
    marking->scoreByParts();
  }

 private:
  /// Pauses at each update that is asked, with `part_` set, and now and then in between, with null.
  Generator<const Drill*> replay() {
    const std::unique_ptr<Model> model = experiment_.model->create({&data_, experiment_.settings, experiment_.seed});
    if (const std::vector<std::unique_ptr<Drill>> stages = model->passByHand(); !stages.empty()) {
      if (!exercise_["count"].isGiven()) count_ = std::max<Index>(1, stages.size() - std::min(skip_, stages.size()));
      firstStep_ = 1;
      for (Index stage = skip_; stage < std::min(skip_ + count_, stages.size()); ++stage) {
        part_ = stages[stage]->partAfter({}, stage - skip_).value_or(DrillPart());
        co_yield stages[stage].get();
      }
      co_return;
    }
    const Drill* drill = model->drill();
    if (drill == nullptr) throw Problem("problem.no-drill");
    Index met = 0;
    Index told = 0;
    for (Steps steps = model->learn(); met < skip_ + count_ && steps.next();) {
      std::optional<DrillPart> part = drill->partAfter(steps.item().code(), met > skip_ ? met - skip_ : 0);
      told += steps.item().isSilent() ? 0 : 1;
      if (part && met == skip_) firstStep_ = told;
      const bool isAsked = part && met++ >= skip_;
      if (isAsked) part_ = std::move(*part);
      co_yield isAsked ? drill : nullptr;
    }
  }

  [[nodiscard]] bool differsByRounding(const Drill& drill, const List& answer) const {
    const List carried = drill.carriedOn(answer);
    return !carried.empty() && std::ranges::all_of(indexesBelow(carried.size()), [&](Index field) {
      return precision_.accepts(answer[field], part_.answer[field]) ||
             precision_.accepts(answer[field], carried[field]);
    });
  }

  void markPart(const Drill& drill, const std::vector<List>& earlier, const List& answer, Marking& marking) const {
    const auto gives = [&](const std::vector<List>& from, Slip slip) {
      const std::optional<List> redone = drill.redo(from, slip);
      return redone && matches(answer, *redone, precision_);
    };
    const bool hasSlipped = std::ranges::count(marking.parts, Value("incorrect")) > 0;
    if (matches(answer, part_.answer, precision_) || differsByRounding(drill, answer)) {
      marking.addPart(true);
    } else if (gives(earlier, Slip())) {
      // Without an earlier slip, the difference comes from going on with rounded numbers.
      marking.parts.add(hasSlipped ? "follows" : "correct");
    } else {
      marking.addPart(false);
      for (const Slip slip : slipsOf(*experiment_.model)) {
        if (marking.mistake.empty() && (gives(earlier, slip) || gives({}, slip))) marking.mistake = slip;
      }
    }
  }

  Node exercise_;
  Precision precision_;
  Index count_;
  Index skip_;
  /// Where the first update that is asked stands among all the steps that are told.
  Index firstStep_ = 0;
  Experiment experiment_;
  Dataset data_;
  DrillPart part_;
  std::vector<DrillPart> parts_;
};

}  // namespace

Asked askSteps(const Variant& variant) { return std::make_unique<StepsQuestion>(variant.exercise, variant.experiment); }

}  // namespace plainfit
