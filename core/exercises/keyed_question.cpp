// Choices, sorting, ordering, blanks, the faulty line and the card.
#include <algorithm>
#include <array>

#include "base/random.h"
#include "exercises/facts.h"
#include "exercises/precision.h"
#include "exercises/question.h"

namespace plainfit {
namespace {

enum class Kind : std::uint8_t { choice, sort, order, blanks, line, card };
constexpr std::array kindNames{"choice", "sort", "order", "blanks", "line", "card"};

class KeyedQuestion final : public Question {
 public:
  KeyedQuestion(const Node& exercise, Value experiment, std::uint64_t seed)
      : exercise_(exercise),
        experiment_(std::move(experiment)),
        precision_(exercise),
        kind_(exercise["kind"].choice<Kind>(kindNames)),
        items_(
            exercise[std::array{"options", "items", "items", "blanks", "items", "items"}.at(static_cast<Index>(kind_))]
                .items()),
        shown_(indexesBelow(items_.size())) {
    // Items in order would give the answer away.
    for (Random random(seed); kind_ != Kind::blanks && shown_.size() > 1;) {
      random.shuffle(shown_);
      if (kind_ != Kind::order || !std::ranges::is_sorted(shown_)) break;
    }
  }

  Job prepare() override {
    if (exercise_["ask"].isGiven()) {
      Facts facts;
      co_yield workOut(experiment_, {}, &facts);
      truth_ = facts.at(exercise_["ask"].text());
      if (facts.restsOnTie(exercise_["ask"].text())) noteFlaw({"problem.rests-on-tie", {}});
    }
    for (Index place = 0; place < items_.size(); ++place) {
      const Node& item = items_[place];
      if (kind_ == Kind::sort) key_.add(item["group"].whole(0, exercise_["groups"].list().size() - 1));
      if (kind_ == Kind::blanks) key_.add(item["accept"].list().empty() ? Value() : item["accept"].list().front());
      if (kind_ == Kind::order || (kind_ == Kind::choice && isRight(item))) key_.add(place);
    }
    if (kind_ == Kind::line)
      key_ = {exercise_["line"].whole(1, static_cast<Index>(std::ranges::count(exercise_["code"].text(), '\n')) + 1)};
    if (kind_ == Kind::choice && (key_.empty() || (key_.size() > 1 && exercise_["multiple"].value() != Value(true)))) {
      throw Problem("problem.right-options", {{"count", key_.size()}});
    }
  }

  [[nodiscard]] Record posed() const override {
    const auto takesZero = [&](const Value& first) { return precision_.takesZeroFor(first); };
    return {{"solution", key_},
            {"shown", listOf(shown_)},
            {"takesZero", kind_ == Kind::blanks ? std::ranges::any_of(key_, takesZero)
                                                : Precision::fixed(exercise_).takesZeroFor(truth_)}};
  }

  Job mark(Node answer, Marking* marking) override {
    const List& given = answer.list();
    const bool hasGap = std::ranges::count(given, Value()) > 0;
    marking->isComplete =
        kind_ == Kind::card || (!hasGap && (kind_ == Kind::choice ? !given.empty() : given.size() == key_.size()));
    if (!marking->isComplete) co_return;
    if (kind_ == Kind::choice || kind_ == Kind::card) {
      // Only the chosen options are judged, so that the marks do not point at those that were missed.
      for (const Value& option : given) marking->addPart(std::ranges::count(key_, option) > 0);
      marking->score = kind_ == Kind::card || std::ranges::is_permutation(given, key_) ? 1 : 0;
      if (marking->score == 0 && std::ranges::count(marking->parts, Value("incorrect")) == 0)
        marking->mistake = "missed-option";
      co_return;
    }
    for (Index place = 0; place < given.size(); ++place)
      marking->addPart(kind_ == Kind::blanks ? fills(items_[place], given[place]) : given[place] == key_[place]);
    marking->scoreByParts();
  }

 private:
  [[nodiscard]] bool isRight(const Node& option) const {
    return exercise_["ask"].isGiven() ? Precision::fixed(exercise_).accepts(option["value"].value(), truth_)
                                      : option["correct"].value() == Value(true);
  }

  /// Spaces do not matter in code or a formula.
  [[nodiscard]] bool fills(const Node& blank, const Value& given) const {
    const auto squeezed = [](const Value& value) {
      return value.as<std::string>() != nullptr ? Value(respaced(*value.as<std::string>(), "")) : value;
    };
    return std::ranges::any_of(blank["accept"].list(), [&](const Value& accepted) {
      return precision_.accepts(squeezed(precision_.meant(given, accepted)), squeezed(accepted));
    });
  }

  Node exercise_;
  Value experiment_;
  Precision precision_;
  Kind kind_;
  std::vector<Node> items_;
  std::vector<Index> shown_;
  Value truth_;
  List key_;
};

}  // namespace

Asked askKeyed(const Node& exercise, Value experiment, std::uint64_t seed) {
  return std::make_unique<KeyedQuestion>(exercise, std::move(experiment), seed);
}

}  // namespace plainfit
