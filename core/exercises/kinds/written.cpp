// An answer in the learner's own words. A teacher marks it, so here it need only have been written.

#include "exercises/kinds/kinds.h"
#include "exercises/precision.h"

namespace plainfit {
namespace {

class WrittenQuestion final : public Question {
 public:
  [[nodiscard]] Record posed() const override { return {}; }

  Job mark(Node answer, Marking* marking) override {
    marking->isComplete = !respaced(answer.text(), "").empty();
    marking->score = 1;
    return {};
  }
};

}  // namespace

Asked askWritten(const Variant& /*variant*/) { return std::make_unique<WrittenQuestion>(); }

}  // namespace plainfit
