#include "exercises/program/trials.h"

#include <algorithm>
#include <cmath>

#include "document/pointer.h"

namespace plainfit {
namespace {

constexpr Index fewestTrials = 24;
constexpr int wantedCatches = 3;
/// A wrong label is often right by chance.
constexpr Index fewestLabelTrials = 60;
/// So is any prediction, if it comes from a few rows.
constexpr Index predictionsTried = 120;
constexpr Index mostDraws = 600;

/// A program need not foresee a range of 0, or numbers that have run away.
bool isOrdinary(const Facts& facts, const Value& answer) {
  const Node all(facts.all);
  if (facts.family->isDegenerate != nullptr && facts.family->isDegenerate(facts.all)) return false;
  const auto isAboutConstant = [](const Node& notice) { return notice["code"].text() == "notice.constant-column"; };
  return all["outcome"].text() == "done" && std::ranges::none_of(all["notices"].items(), isAboutConstant) &&
         std::ranges::all_of(numbersWithin(answer), [](double number) { return std::abs(number) < 1e9; });
}

Index rowCountOf(const ProgramTrial& trial) { return Node(trial.experiment)["table"]["rows"].list().size(); }

class TrialDrawer {
 public:
  TrialDrawer(const Variant& variant, const ProgramTask& task)
      : variant_(&variant), task_(&task), variation_(variant.experiment, task.arguments()) {}

  Job draw(std::vector<ProgramTrial>* trials) {
    Random random(variant_->seed);
    Index tried = 0;
    for (Index draws = 0;
         draws < mostDraws && (trials->size() < fewestTrials || (predicts() && tried < predictionsTried)); ++draws) {
      ProgramTrial trial{.experiment = draws == 0 ? variant_->experiment : variation_.draw(random)};
      for (const Node& own : draws == 0 ? std::vector<Node>() : variant_->exercise["trials"].items())
        setValueAt(trial.experiment, own["at"].text(), drawValue(own, random));
      bool isFair = false;
      co_yield workThrough(&trial, &isFair);
      if (!isFair) continue;
      ++tried;
      if (trials->size() < (hasLabels_ ? fewestLabelTrials : fewestTrials) || isNeeded(trial))
        keep(std::move(trial), *trials);
    }
    std::ranges::stable_sort(*trials, {}, rowCountOf);
  }

 private:
  Job workThrough(ProgramTrial* trial, bool* isFair) {
    Facts facts;
    std::optional<Value> truth;
    co_yield task_->solve(trial->experiment, &facts, &truth);
    if (!truth || !isOrdinary(facts, *truth)) co_return;
    trial->truth = *truth;
    for (const double sign : {1.0, -1.0}) {
      Facts other;
      std::optional<Value> answer;
      co_yield task_->solve(variation_.nudged(trial->experiment, sign), &other, &answer);
      if (!answer || !task_->precision().accepts(*answer, trial->truth)) co_return;
    }
    hasLabels_ = Node(facts.all)["labels"].isGiven() && predicts();
    co_yield runWrongPrograms(task_, &variation_, &variant_->experiment, &facts, trial);
    *isFair = true;
  }

  [[nodiscard]] bool predicts() const { return task_->asks().front().starts_with("/predictions"); }

  [[nodiscard]] bool catches(const ProgramTrial& trial, const WrongAnswer& wrong) const {
    return !task_->precision().accepts(wrong.answer, trial.truth);
  }

  [[nodiscard]] bool isNeeded(const ProgramTrial& trial) const {
    return std::ranges::any_of(trial.wrong, [&](const WrongAnswer& wrong) {
      return catches(trial, wrong) && std::ranges::count(caught_, wrong.program) < wantedCatches;
    });
  }

  void keep(ProgramTrial trial, std::vector<ProgramTrial>& trials) {
    for (const WrongAnswer& wrong : trial.wrong) {
      if (catches(trial, wrong)) caught_.push_back(wrong.program);
    }
    trials.push_back(std::move(trial));
  }

  const Variant* variant_;
  const ProgramTask* task_;
  Variation variation_;
  bool hasLabels_ = false;
  /// Each wrong program, once for each trial that catches it.
  std::vector<std::string> caught_;
};

}  // namespace

Job drawTrials(const Variant* variant, const ProgramTask* task, std::vector<ProgramTrial>* trials) {
  TrialDrawer drawer(*variant, *task);
  co_yield drawer.draw(trials);
}

}  // namespace plainfit
