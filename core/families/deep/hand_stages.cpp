#include "families/deep/hand_stages.h"

namespace plainfit::deep {
namespace {

class Stage final : public Drill {
 public:
  Stage(std::shared_ptr<const HandStages> stages, Index stage) : stages_(std::move(stages)), stage_(stage) {}

  [[nodiscard]] std::optional<DrillPart> partAfter(std::string_view /*code*/, Index /*partsBefore*/) const override {
    return DrillPart{.start = stages_->start,
                     .question = stages_->questions[stage_],
                     .fields = stages_->fields[stage_],
                     .answer = redo({}, Slip()).value_or(List()),
                     .tables = stages_->tables};
  }

  [[nodiscard]] std::optional<List> redo(const std::vector<List>& earlier, Slip slip) const override {
    Values before;
    for (Index stage = 0; stage < stage_; ++stage) before = stages_->work(stage, before, Slip());
    return listOf(stages_->work(stage_, earlier.empty() ? before : numbersIn(earlier.back()), slip));
  }

 private:
  std::shared_ptr<const HandStages> stages_;
  Index stage_;
};

}  // namespace

std::vector<std::unique_ptr<Drill>> drillsFor(HandStages stages) {
  const auto shared = std::make_shared<const HandStages>(std::move(stages));
  std::vector<std::unique_ptr<Drill>> drills(shared->questions.size());
  for (Index stage = 0; stage < drills.size(); ++stage) drills[stage] = std::make_unique<Stage>(shared, stage);
  return drills;
}

Value tableOf(const char* title, const Matrix& numbers, const List& names) {
  return Record{{"title", termRef(title)},
                {"names", names},
                {"rows", listOf(numbers.rows(), [&](Index row) { return listOf(numbers[row]); })}};
}

}  // namespace plainfit::deep
