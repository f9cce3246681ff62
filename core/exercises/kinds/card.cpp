// A question to think about. Turning the card is all that it asks.
#include "exercises/kinds/kinds.h"

namespace plainfit {
namespace {

class CardQuestion final : public Question {
 public:
  [[nodiscard]] Record posed() const override { return {{"solution", List()}}; }

  Job mark(Node /*answer*/, Marking* marking) override {
    marking->score = 1;
    return {};
  }
};

}  // namespace

Asked askCard(const Variant& /*variant*/) { return std::make_unique<CardQuestion>(); }

}  // namespace plainfit
