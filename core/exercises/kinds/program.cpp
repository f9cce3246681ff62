// A function that the learner writes. The page runs it, and its answers to hidden trials are marked here.

#include <algorithm>

#include "eval/result.h"
#include "exercises/kinds/kinds.h"
#include "exercises/program/trials.h"

namespace plainfit {
namespace {

class ProgramQuestion final : public Question {
 public:
  explicit ProgramQuestion(const Variant& variant) : variant_(variant), task_(variant.exercise) {}

  /// The trials are drawn only when they are needed, since a page poses all its exercises.
  Job prepare() override {
    Facts facts;
    co_yield workOut(variant_.experiment, {}, &facts);
    example_ = {{"arguments", task_.argumentsIn(variant_.experiment)},
                {"answer", task_.precision().rounded(task_.answerIn(facts))}};
    if (task_.restsOnTie(facts)) noteFlaw({"problem.rests-on-tie", {}});
  }

  [[nodiscard]] Record posed() const override { return {{"example", example_}}; }

  Job listCalls(Node /*request*/, Record* reply) override {
    co_yield drawTrials(&variant_, &task_, &trials_);
    reply->add(
        {"calls", listOf(trials_, [&](const ProgramTrial& trial) { return task_.argumentsIn(trial.experiment); })});
    std::vector<std::string> harmful;
    for (const ProgramTrial& trial : trials_) {
      for (const WrongAnswer& wrong : trial.wrong) {
        if (!accepts(wrong.answer, trial.truth)) harmful.push_back(wrong.mistake);
      }
    }
    requireCaught(variant_.exercise, harmful);
    if (std::ranges::all_of(trials_,
                            [&](const ProgramTrial& trial) { return accepts(trial.truth, trials_.front().truth); }))
      noteFlaw({"problem.constant-passes", {}});
    if (const auto& own = flaw()) reply->add({"flaw", messageValue(*own)});
  }

  /// The answer has what was `returned` for each call, as a `value`, unless the program `isTooSlow`.
  Job mark(Node answer, Marking* marking) override {
    if (answer["isTooSlow"].isGiven()) {
      marking->mistake = "too-slow";
      co_return;
    }
    co_yield drawTrials(&variant_, &task_, &trials_);
    const std::vector<Node> returned = answer["returned"].items();
    if (trials_.empty() || returned.size() != trials_.size()) throw Problem("problem.constant-passes");
    std::vector<Index> failed;
    for (const Node& each : returned) {
      if (!accepts(each["value"].value(), trials_[values_.size()].truth)) failed.push_back(values_.size());
      values_.add(each["value"].value());
    }
    marking->score = failed.empty() ? 1 : 0;
    marking->facts = {{"count", trials_.size()}, {"failed", failed.size()}};
    if (failed.empty()) co_return;
    const ProgramTrial& smallest = trials_[failed.front()];
    marking->facts.add({"trial", Record{{"experiment", smallest.experiment},
                                        {"arguments", task_.argumentsIn(smallest.experiment)},
                                        {"answer", task_.precision().rounded(smallest.truth)},
                                        {"returned", returned[failed.front()].value()}}});
    diagnose(*marking);
  }

 private:
  [[nodiscard]] bool accepts(const Value& answer, const Value& truth) const {
    return task_.precision().accepts(answer, truth);
  }

  /// Whether the learner's program answers as this one in every trial where that is known, and those explain enough.
  [[nodiscard]] bool behavesAs(const std::string& program) const {
    Index known = 0;
    Index explained = 0;
    for (Index place = 0; place < trials_.size(); ++place) {
      const ProgramTrial& trial = trials_[place];
      const auto wrong = std::ranges::find(trial.wrong, program, &WrongAnswer::program);
      if (wrong == trial.wrong.end()) continue;
      if (!accepts(values_[place], wrong->answer)) return false;
      ++known;
      explained += accepts(wrong->answer, trial.truth) ? 0 : 1;
    }
    return explained >= 2 && 3 * known >= trials_.size();
  }

  void diagnose(Marking& marking) const {
    if (!values_.front().isNull() &&
        static_cast<Index>(std::ranges::count(values_, values_.front())) == values_.size()) {
      marking.mistake = "constant-answer";
      return;
    }
    // The largest trial is the likeliest to know every wrong program, in their right order.
    for (Index place = trials_.size(); place-- > 0;) {
      for (const WrongAnswer& wrong : trials_[place].wrong) {
        if (!behavesAs(wrong.program)) continue;
        marking.mistake = wrong.mistake;
        marking.facts.add({"argument", wrong.argument});
        return;
      }
    }
  }

  Variant variant_;
  ProgramTask task_;
  Record example_;
  std::vector<ProgramTrial> trials_;
  /// What the learner's program has given in each trial.
  List values_;
};

}  // namespace

Asked askProgram(const Variant& variant) { return std::make_unique<ProgramQuestion>(variant); }

}  // namespace plainfit
