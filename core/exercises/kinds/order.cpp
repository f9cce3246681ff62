// Items to put into the order in which the author wrote them.
#include <algorithm>

#include "base/random.h"
#include "exercises/kinds/kinds.h"

namespace plainfit {
namespace {

class OrderQuestion final : public Question {
 public:
  explicit OrderQuestion(const Variant& variant) : shown_(indexesBelow(variant.exercise["items"].list().size())) {
    // Items in order would give the answer away.
    for (Random random(variant.seed); shown_.size() > 1 && std::ranges::is_sorted(shown_);) random.shuffle(shown_);
  }

  [[nodiscard]] Record posed() const override { return {{"solution", inOrder()}, {"shown", listOf(shown_)}}; }

  Job mark(Node answer, Marking* marking) override {
    marking->comparePlaces(answer.list(), inOrder());
    return {};
  }

 private:
  [[nodiscard]] List inOrder() const { return listOf(indexesBelow(shown_.size())); }

  std::vector<Index> shown_;
};

}  // namespace

Asked askOrder(const Variant& variant) { return std::make_unique<OrderQuestion>(variant); }

}  // namespace plainfit
