#pragma once

#include "families/lines/descent.h"
#include "model/drill.h"

namespace plainfit {

/// Asks for the update that has just led to the line. Both must outlive it.
class DescentDrill final : public Drill {
 public:
  DescentDrill(LineExamples examples, const Update& update, const LinearFunction& line)
      : examples_(examples), update_(&update), line_(&line) {}

  [[nodiscard]] std::optional<DrillPart> partAfter(std::string_view code, Index partsBefore) const override;
  [[nodiscard]] std::optional<List> redo(const std::vector<List>& earlier, Slip slip) const override;

 private:
  LineExamples examples_;
  const Update* update_;
  const LinearFunction* line_;
};

}  // namespace plainfit
