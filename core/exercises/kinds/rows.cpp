// A set of rows, such as a query's neighbours.
#include <algorithm>
#include <cmath>

#include "exercises/fact_question.h"
#include "exercises/kinds/kinds.h"

namespace plainfit {
namespace {

bool isRowList(const Value& value) {
  const auto isRow = [](const Value& row) {
    return row.as<double>() != nullptr && *row.as<double>() == std::floor(*row.as<double>());
  };
  return value.as<List>() != nullptr && std::ranges::all_of(*value.as<List>(), isRow);
}

class RowsQuestion final : public FactQuestion {
 public:
  explicit RowsQuestion(const Variant& variant) : FactQuestion(variant) {}

  Job prepare() override {
    Facts facts;
    co_yield findFacts(&facts);
    rows_ = facts.at(pointer());
    if (!isRowList(rows_)) throw Problem("problem.ask-not-rows", {{"path", labelRef(pointer())}});
    co_yield findMistakes(&facts);
  }

  [[nodiscard]] Record posed() const override { return {{"solution", rows_}}; }

  Job mark(Node answer, Marking* marking) override {
    marking->score = matches(answer.value(), rows_, precision()) ? 1 : 0;
    if (marking->score == 0) marking->mistake = mistakeBehind(answer.value());
    return {};
  }

 private:
  [[nodiscard]] bool matches(const Value& answer, const Value& truth, const Precision& /*precision*/) const override {
    return isRowList(answer) && isRowList(truth) && std::ranges::is_permutation(*answer.as<List>(), *truth.as<List>());
  }

  Value rows_;
};

}  // namespace

Asked askRows(const Variant& variant) { return std::make_unique<RowsQuestion>(variant); }

}  // namespace plainfit
