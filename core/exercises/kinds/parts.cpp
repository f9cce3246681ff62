// Several questions on one variant of one experiment. Each counts by its `points`, and can be checked before the rest.

#include "base/parameters.h"
#include "exercises/kinds/kinds.h"

namespace plainfit {
namespace {

class PartsQuestion final : public Question {
 public:
  explicit PartsQuestion(const Variant& variant) : parts_(variant.exercise["parts"].items()) {
    for (const Node& part : parts_) {
      // With one seed, all parts would have their options shuffled alike.
      questions_.push_back(
          ask({.exercise = part, .experiment = variant.experiment, .seed = variant.seed + questions_.size()}));
    }
  }

  Job prepare() override {
    for (const Asked& question : questions_) {
      co_yield question->prepare();
      if (const auto& own = question->flaw()) noteFlaw(*own);
    }
  }

  [[nodiscard]] Record posed() const override {
    return {{"each", listOf(questions_, [](const Asked& question) { return question->posed(); })}};
  }

  Job listCalls(Node request, Record* reply) override {
    return questions_.at(request["part"].whole(0, questions_.size() - 1))->listCalls(request, reply);
  }

  /// The answer has an item for each part: null where there is none yet, and else a list that holds it.
  Job mark(Node answer, Marking* marking) override {
    const std::vector<Node> answers = answer.items();
    List each;
    double earned = 0;
    double points = 0;
    Index answered = 0;
    for (Index part = 0; part < questions_.size(); ++part) {
      Marking own{.isComplete = part < answers.size() && !answers[part].list().empty()};
      if (own.isComplete) co_yield questions_[part]->mark(answers[part].items().front(), &own);
      const double worth = parts_[part]["points"].isGiven() ? parts_[part]["points"].number(0, largestNumber) : 1;
      points += worth;
      earned += own.isComplete ? worth * own.score : 0;
      answered += own.isComplete ? 1 : 0;
      if (own.isComplete && marking->mistake.empty()) marking->mistake = own.mistake;
      each.add(own.reported());
    }
    marking->score = points > 0 ? earned / points : 1;
    marking->isComplete = answered > 0;
    marking->facts = {{"each", each}};
  }

 private:
  std::vector<Node> parts_;
  std::vector<Asked> questions_;
};

}  // namespace

Asked askParts(const Variant& variant) { return std::make_unique<PartsQuestion>(variant); }

}  // namespace plainfit
