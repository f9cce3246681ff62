// A number, a class or a text: one of the experiment's facts, or the author's own `answer`.
#include <algorithm>

#include "document/pointer.h"
#include "exercises/fact_question.h"
#include "exercises/kinds/kinds.h"

namespace plainfit {
namespace {

class ValueQuestion final : public FactQuestion {
 public:
  explicit ValueQuestion(const Variant& variant) : FactQuestion(variant), truth_(exercise()["answer"].value()) {}

  Job prepare() override {
    if (!truth_.isNull()) co_return;
    Facts facts;
    co_yield findFacts(&facts);
    truth_ = facts.at(pointer());
    const Value* labels = valueAt(facts.all, "/labels");
    if (labels != nullptr && pointer().starts_with("/predictions")) labels_ = *labels;
    if (truth_.as<List>() != nullptr || truth_.as<Record>() != nullptr || (truth_.isNull() && !isClass()))
      throw Problem("problem.ask-not-a-value", {{"path", labelRef(pointer())}});
    co_yield findMistakes(&facts);
  }

  [[nodiscard]] Record posed() const override {
    return {{"solution", isClass() ? truth_ : precision().rounded(truth_)},
            {"labels", labels_},
            {"takesZero", !isClass() && precision().takesZeroFor(truth_)}};
  }

  Job mark(Node answer, Marking* marking) override {
    const Value given = precision().meant(answer.value(), truth_);
    marking->score = precision().accepts(given, truth_) ? 1 : 0;
    if (marking->score == 1) co_return;
    const std::string mistake = mistakeBehind(given);
    // With a few classes to choose from, a wrong one says little about how it came about.
    if (!isClass() || std::ranges::count(exercise()["catches"].list(), mistake) > 0) marking->mistake = mistake;
    const bool areNumbers = !isClass() && given.as<double>() != nullptr && truth_.as<double>() != nullptr;
    if (mistake.empty() && areNumbers && precision().isRoughly(*given.as<double>(), *truth_.as<double>()))
      marking->mistake = "rounding";
  }

 private:
  [[nodiscard]] bool isClass() const { return !labels_.isNull(); }
  [[nodiscard]] bool matches(const Value& answer, const Value& truth, const Precision& precision) const override {
    return precision.accepts(answer, truth);
  }

  Value truth_;
  /// The classes to choose from, where the answer is one.
  Value labels_;
};

}  // namespace

Asked askValue(const Variant& variant) { return std::make_unique<ValueQuestion>(variant); }

}  // namespace plainfit
