#include "families/lines/straight_line.h"

#include "base/formula.h"

namespace plainfit {
namespace {

class StraightLine final : public Model {
 public:
  explicit StraightLine(const Task& task)
      : slope_(task.settings.number("slope")), intercept_(task.settings.number("intercept")) {}

  Steps learn() override {
    for (const double x : {0, 1, 2}) {
      co_yield Step(Level::example, x == 0 ? "step.straight-line.intercept" : "step.straight-line.slope", [&] {
        return Record{{"x", x},
                      {"sum", Formula().add(slope_, "×", x, "+", intercept_, "=", (slope_ * x) + intercept_)}};
      });
    }
    co_yield Step(Level::epoch, "step.straight-line.equation", [&] { return snapshot(); });
  }

  [[nodiscard]] Record learned() const override { return {{"weights", List{slope_}}, {"intercept", intercept_}}; }

  [[nodiscard]] Record snapshot() const override {
    return {{"equation", Formula().add("y", "=", slope_, "×", "x", "+", intercept_)}};
  }

 private:
  double slope_;
  double intercept_;
};

}  // namespace

ModelDescription describeStraightLine() {
  constexpr Parameter::Range any{-largestNumber, largestNumber};
  return {.name = "straight-line",
          .view = "straight-line",
          .input = InputKind::none,
          .byHand = true,
          .parameters = {Parameter::number("slope", 1, any, {-5, 5}), Parameter::number("intercept", 0, any, {-5, 5})},
          .steps = {"step.straight-line.intercept", "step.straight-line.slope", "step.straight-line.equation"},
          .create = create<StraightLine>};
}

}  // namespace plainfit
