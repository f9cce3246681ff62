// Options of which the author says which are right or, with `ask`, the experiment does.
#include <algorithm>

#include "exercises/facts.h"
#include "exercises/kinds/kinds.h"
#include "exercises/precision.h"

namespace plainfit {
namespace {

class ChoiceQuestion final : public Question {
 public:
  explicit ChoiceQuestion(const Variant& variant) : variant_(variant), precision_(Precision::fixed(variant.exercise)) {}

  Job prepare() override {
    const Node ask = variant_.exercise["ask"];
    if (ask.isGiven()) {
      Facts facts;
      co_yield workOut(variant_.experiment, {}, &facts);
      truth_ = facts.at(ask.text());
      if (facts.restsOnTie(ask.text())) noteFlaw({"problem.rests-on-tie", {}});
    }
    const std::vector<Node> options = variant_.exercise["options"].items();
    for (Index place = 0; place < options.size(); ++place) {
      const Node& option = options[place];
      if (ask.isGiven() ? precision_.accepts(option["value"].value(), truth_)
                        : option["correct"].value() == Value(true))
        right_.add(place);
    }
    if (right_.empty() || (right_.size() > 1 && variant_.exercise["multiple"].value() != Value(true)))
      throw Problem("problem.right-options", {{"count", right_.size()}});
  }

  [[nodiscard]] Record posed() const override {
    return {{"solution", right_},
            {"shown", shuffledPlaces(variant_.exercise["options"].list().size(), variant_.seed)},
            {"takesZero", precision_.takesZeroFor(truth_)}};
  }

  Job mark(Node answer, Marking* marking) override {
    const List& chosen = answer.list();
    marking->isComplete = !chosen.empty() && std::ranges::count(chosen, Value()) == 0;
    // Only the chosen options are judged, so that the marks do not point at those that were missed.
    for (const Value& option : chosen) marking->addPart(std::ranges::count(right_, option) > 0);
    marking->score = std::ranges::is_permutation(chosen, right_) ? 1 : 0;
    if (marking->score == 0 && std::ranges::count(marking->parts, Value("incorrect")) == 0)
      marking->mistake = "missed-option";
    return {};
  }

 private:
  Variant variant_;
  Precision precision_;
  Value truth_;
  List right_;
};

}  // namespace

Asked askChoice(const Variant& variant) { return std::make_unique<ChoiceQuestion>(variant); }

}  // namespace plainfit
