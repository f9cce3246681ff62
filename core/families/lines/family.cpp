#include "base/node.h"
#include "families/families.h"
#include "families/lines/gradient_descent.h"
#include "families/lines/hand_line.h"
#include "families/lines/least_squares.h"
#include "families/lines/straight_line.h"
#include "families/lines/trial_and_undo.h"

namespace plainfit {
namespace {

std::vector<Mistaken> wrongArithmetic(std::string_view pointer, double truth, const Value& result,
                                      const Value& /*beside*/) {
  const auto* intercept = Node(result)["learned"]["intercept"].value().as<double>();
  if (intercept == nullptr || !pointer.starts_with("/predictions")) return {};
  return {{"no-intercept", truth - *intercept}};
}

std::vector<WrongSetting> wrongSettings(const Value& result) {
  const auto* penalty = Node(result)["params"]["l1"].value().as<double>();
  if (penalty == nullptr || *penalty == 0) return {};
  return {{"no-penalty", "l1", 0}};
}

}  // namespace

Family linesFamily() {
  return {.name = "lines",
          .models = {describeHandLine(), describeLeastSquares(), describeTrialAndUndo(), describeGradientDescent(),
                     describeStraightLine()},
          .mistakes = {"no-penalty"},
          .wrongSettings = wrongSettings,
          .wrongArithmetic = wrongArithmetic};
}

}  // namespace plainfit
