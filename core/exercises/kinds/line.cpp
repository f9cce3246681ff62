// The faulty line of a listing.
#include <algorithm>

#include "exercises/kinds/kinds.h"

namespace plainfit {
namespace {

class LineQuestion final : public Question {
 public:
  explicit LineQuestion(const Variant& variant) {
    const auto lineCount = static_cast<Index>(std::ranges::count(variant.exercise["code"].text(), '\n')) + 1;
    line_.add(variant.exercise["line"].whole(1, lineCount));
  }

  [[nodiscard]] Record posed() const override { return {{"solution", line_}}; }

  Job mark(Node answer, Marking* marking) override {
    marking->comparePlaces(answer.list(), line_);
    return {};
  }

 private:
  List line_;
};

}  // namespace

Asked askLine(const Variant& variant) { return std::make_unique<LineQuestion>(variant); }

}  // namespace plainfit
