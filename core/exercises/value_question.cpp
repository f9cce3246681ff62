// Questions whose answer is one of an experiment's facts: a value, or a set of rows.
#include <algorithm>
#include <cmath>

#include "document/pointer.h"
#include "exercises/mistakes.h"
#include "exercises/precision.h"
#include "exercises/question.h"

namespace plainfit {
namespace {

bool isRowList(const Value& value) {
  const auto isRow = [](const Value& row) {
    return row.as<double>() != nullptr && *row.as<double>() == std::floor(*row.as<double>());
  };
  return value.as<List>() != nullptr && std::ranges::all_of(*value.as<List>(), isRow);
}

class ValueQuestion final : public Question {
 public:
  ValueQuestion(const Node& exercise, Value experiment)
      : exercise_(exercise),
        experiment_(std::move(experiment)),
        precision_(exercise),
        asksRows_(exercise["kind"].text() == "rows"),
        truth_(exercise["answer"].value()) {}

  Job prepare() override {
    if (!truth_.isNull()) co_return;
    const std::string pointer = exercise_["ask"].text();
    Facts facts;
    co_yield workOut(experiment_, exercise_["hypothesis"].value(), &facts);
    truth_ = facts.at(pointer);
    const Value* labels = valueAt(facts.all, "/labels");
    if (labels != nullptr && pointer.starts_with("/predictions")) labels_ = *labels;
    const bool isOneValue =
        truth_.as<List>() == nullptr && truth_.as<Record>() == nullptr && !(truth_.isNull() && labels_.isNull());
    if (asksRows_ ? !isRowList(truth_) : !isOneValue)
      throw Problem(asksRows_ ? "problem.ask-not-rows" : "problem.ask-not-a-value", {{"path", labelRef(pointer)}});

    co_yield makeMistakes(experiment_, pointer, &facts, &mistakes_);
    const Precision drawing = Precision::forDrawing(exercise_);
    std::vector<std::string> harmful;
    for (const Mistaken& made : mistakes_) {
      if (!matches(made.answer, truth_, drawing)) harmful.push_back(made.mistake);
    }
    requireCaught(exercise_, harmful);
    if (facts.restsOnTie(pointer) || (exercise_["variants"].isGiven() && drawing.isHalfWay(truth_)))
      noteFlaw({"problem.rests-on-tie", {}});
    std::erase_if(mistakes_, [&](const Mistaken& made) { return matches(made.answer, truth_, precision_); });
  }

  [[nodiscard]] Record posed() const override {
    const bool isAmount = !asksRows_ && labels_.isNull();
    return {{"solution", isAmount ? precision_.rounded(truth_) : truth_},
            {"labels", labels_},
            {"takesZero", isAmount && precision_.takesZeroFor(truth_)}};
  }

  Job mark(Node answer, Marking* marking) override {
    const Value given = precision_.meant(answer.value(), truth_);
    marking->score = matches(given, truth_, precision_) ? 1 : 0;
    if (marking->score == 1) co_return;
    const auto found =
        std::ranges::find_if(mistakes_, [&](const Mistaken& made) { return matches(given, made.answer, precision_); });
    // With a few classes to choose from, a wrong one says little about how it came about.
    const bool isTelling = found != mistakes_.end() &&
                           (labels_.isNull() || std::ranges::count(exercise_["catches"].list(), found->mistake) > 0);
    if (isTelling) {
      marking->mistake = found->mistake;
    } else if (labels_.isNull() && given.as<double>() != nullptr && truth_.as<double>() != nullptr &&
               precision_.isRoughly(*given.as<double>(), *truth_.as<double>())) {
      marking->mistake = "rounding";
    }
  }

 private:
  [[nodiscard]] bool matches(const Value& answer, const Value& truth, const Precision& precision) const {
    if (!asksRows_) return precision.accepts(answer, truth);
    return isRowList(answer) && isRowList(truth) && std::ranges::is_permutation(*answer.as<List>(), *truth.as<List>());
  }

  Node exercise_;
  Value experiment_;
  Precision precision_;
  bool asksRows_;
  Value truth_;
  /// The classes to choose from, where the answer is one.
  Value labels_;
  std::vector<Mistaken> mistakes_;
};

}  // namespace

Asked askValueOrRows(const Node& exercise, Value experiment) {
  return std::make_unique<ValueQuestion>(exercise, std::move(experiment));
}

}  // namespace plainfit
