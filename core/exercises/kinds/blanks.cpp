// Blanks in code or a formula, each with the answers that it accepts.
#include <algorithm>

#include "exercises/kinds/kinds.h"
#include "exercises/precision.h"

namespace plainfit {
namespace {

/// Spaces do not matter in code or a formula.
Value squeezed(const Value& value) {
  return value.as<std::string>() != nullptr ? Value(respaced(*value.as<std::string>(), "")) : value;
}

class BlanksQuestion final : public Question {
 public:
  explicit BlanksQuestion(const Variant& variant) : precision_(variant.exercise) {
    for (const Node& blank : variant.exercise["blanks"].items()) accepted_.push_back(blank["accept"].list());
  }

  [[nodiscard]] Record posed() const override {
    const List solution = listOf(accepted_, [](const List& all) { return all.empty() ? Value() : all.front(); });
    const auto takesZero = [&](const Value& first) { return precision_.takesZeroFor(first); };
    return {{"solution", solution}, {"takesZero", std::ranges::any_of(solution, takesZero)}};
  }

  Job mark(Node answer, Marking* marking) override {
    const List& given = answer.list();
    marking->isComplete = fillsEachPlace(given, accepted_.size());
    for (Index blank = 0; marking->isComplete && blank < given.size(); ++blank) {
      marking->addPart(std::ranges::any_of(accepted_[blank], [&](const Value& accepted) {
        return precision_.accepts(squeezed(precision_.meant(given[blank], accepted)), squeezed(accepted));
      }));
    }
    marking->scoreByParts();
    return {};
  }

 private:
  Precision precision_;
  std::vector<List> accepted_;
};

}  // namespace

Asked askBlanks(const Variant& variant) { return std::make_unique<BlanksQuestion>(variant); }

}  // namespace plainfit
