#include "families/lines/descent_drill.h"

namespace plainfit {

std::optional<DrillPart> DescentDrill::partAfter(std::string_view code, Index /*partsBefore*/) const {
  if (code != "step.descent.update") return std::nullopt;
  const List rows = listOf(update_->batch, [&](Index example) {
    return termRef("drill.descent-row", {{"inputs", listOf(examples_.x(example))}, {"target", examples_.y(example)}});
  });
  return line_->partFrom(
      update_->lineBefore, examples_.data->encoder(),
      {"drill.descent", {{"count", update_->batch.size()}, {"rows", rows}, {"rate", update_->rate}}});
}

std::optional<List> DescentDrill::redo(const std::vector<List>& earlier, Slip slip) const {
  const LinearFunction from = update_->lineBefore.orLastOf(earlier);
  const double share = slip == "sum-for-mean" ? 1 : 1 / static_cast<double>(update_->batch.size());
  LinearFunction change{.weights = std::vector<double>(line_->weights.size())};
  for (const Index example : update_->batch)
    change.add(share * (examples_.y(example) - from(examples_.x(example))), examples_.x(example));
  return from.listedAfter(update_->rate, change, slip);
}

}  // namespace plainfit
