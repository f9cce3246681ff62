#include "families/lines/trial_and_undo.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "families/lines/error_surface.h"
#include "families/lines/line_search.h"

namespace plainfit {
namespace {

class TrialAndUndo final : public LineSearch {
 public:
  explicit TrialAndUndo(const Task& task)
      : LineSearch(task, static_cast<Index>(task.settings.numberOr("trials", 1000))),
        settings_(task.settings),
        random_(task.seed),
        firstStep_(settings_.numberOr("stepSize", suitableStep())) {}

  Steps learn() override {
    co_yield tellStart();
    const Index nudgeCount = 2 * (encoder().size() + 1);
    double step = firstStep_;
    double loss = meanSquaredError();
    std::vector<Index> useless;
    bool isStuck = false;
    const auto trials = static_cast<Index>(settings_.numberOr("trials", 1000));
    Index trial = 1;
    for (; trial <= trials && !isStuck; ++trial) {
      const Index nudge = random_.below(nudgeCount);
      double& number = numberAt(nudge / 2);
      const double before = number;
      const double change = nudge % 2 == 0 ? step : -step;
      number += change;
      const double lossBefore = std::exchange(loss, meanSquaredError());
      const double tried = loss;
      co_yield Step(Level::detail, "step.trial.nudge", [&] {
        return Record{
            {"trial", trial}, {"name", nameAt(nudge / 2)}, {"sum", Formula().add(before, "+", change, "=", number)}};
      });

      const bool isKept = tried <= lossBefore;
      if (isKept) {
        recordPosition();
      } else {
        number = before;
        loss = lossBefore;
      }
      if (std::ranges::count(useless, nudge) == 0) useless.push_back(nudge);
      if (tried < lossBefore) useless.clear();
      recordLoss(static_cast<double>(trial), loss);
      co_yield Step(isKept ? Level::epoch : Level::example, isKept ? "step.trial.keep" : "step.trial.undo", [&] {
        return Record{{"trial", trial},
                      {"name", nameAt(nudge / 2)},
                      {"change", change},
                      {"before", toldLoss(lossBefore)},
                      {"after", toldLoss(tried)}};
      });
      co_yield Step();
      if (useless.size() < nudgeCount) continue;

      useless.clear();
      isStuck = !settings_.flag("shrink") || step <= finestStep();
      if (!isStuck) step /= 2;
      co_yield Step(Level::epoch, isStuck ? "step.trial.stuck" : "step.trial.shrink",
                    [&] { return Record{{"size", step}}; });
    }
    co_yield finish(trial - 1, step);
    co_yield Step(Level::epoch, "step.line.equation", [&] { return Record{{"equation", equation()}}; });
  }

  [[nodiscard]] Record chosenSettings() const override { return {{"stepSize", firstStep_}}; }
  [[nodiscard]] Record usualRanges() const override {
    return {{"stepSize", List{suitableStep() / 100, suitableStep() * 10}}};
  }

 private:
  /// With `trials` left open, goes on until the line is the best, and tells only what each size of step achieves.
  Steps finish(Index trials, double step) {
    if (!settings_.isOpen("trials")) co_return;
    co_yield silently(findBestLoss());
    const auto mayGoOn = [&] { return mayGoOnLong() && trials < mostTrials && !hasArrived(meanSquaredError()); };
    const Matrix curvatures = mayGoOn() ? hessian() : Matrix();
    for (; mayGoOn() && step > 1e-15 * firstStep_; step /= 2) {
      const Index before = trials;
      co_yield silently(nudgeWhileItHelps(&curvatures, step, &trials));
      const double loss = meanSquaredError();
      recordPosition();
      recordLoss(static_cast<double>(trials), loss);
      if (trials > before) {
        co_yield Step(Level::epoch, "step.trial.many",
                      [&] { return Record{{"count", trials - before}, {"size", step}, {"loss", toldLoss(loss)}}; });
      }
      if (!settings_.flag("shrink")) break;
    }
    if (!hasArrived(meanSquaredError())) reportNotArrived();
  }

  /// The same rule, but the gradient and the Hessian tell whether a nudge lowers the MSE.
  Job nudgeWhileItHelps(const Matrix* hessian, double step, Index* trials) {
    constexpr Index trialsBetweenPauses = 1024;
    std::vector<double> gradient = gradientAt(line(), inputs(), targets());
    const auto helps = [&](Index place, double change) {
      return change * ((2 * gradient[place]) + (change * (*hessian)[place][place])) < 0;
    };
    Index helpful = 0;
    while (*trials < mostTrials) {
      // The search for a nudge that would help goes on from the last one that did.
      Index looked = 0;
      for (; looked < gradient.size() && !helps(helpful, std::copysign(step, -gradient[helpful])); ++looked)
        helpful = (helpful + 1) % gradient.size();
      if (looked == gradient.size()) co_return;

      const Index nudge = random_.below(2 * gradient.size());
      const double change = nudge % 2 == 0 ? step : -step;
      if (helps(nudge / 2, change)) {
        numberAt(nudge / 2) += change;
        addScaled(gradient, change, (*hessian)[nudge / 2]);
      }
      if (++*trials % trialsBetweenPauses == 0) co_yield 0;
    }
  }

  double& numberAt(Index place) { return place < encoder().size() ? line().weights[place] : line().intercept; }

  [[nodiscard]] Value nameAt(Index place) const {
    if (place == encoder().size()) return "b";
    return encoder().size() == 1 ? Value("m") : Formula().add("w", "[", encoder().inputs()[place].ref(), "]");
  }

  /// About ten steps take the line from zero to the rows.
  [[nodiscard]] double suitableStep() const {
    const double size = std::sqrt(variance(targets()) + square(mean(targets())));
    return roundedDown(std::clamp(size / 10, 1e-12, largestNumber));
  }

  [[nodiscard]] double finestStep() const {
    return std::max(1e-3 * std::sqrt(variance(targets())), 1e-12 * firstStep_);
  }

  static constexpr Index mostTrials = 20'000'000;

  Settings settings_;
  Random random_;
  double firstStep_;
};

}  // namespace

ModelDescription describeTrialAndUndo() {
  return {.name = "trial-and-undo",
          .view = "descent",
          .target = TargetKind::numbers,
          .scaling = Scaling::standard,
          .seeded = true,
          .parameters = LineSearch::withStart({Parameter::rate("stepSize", {}, {1e-12, largestNumber}, {0.001, 10}),
                                               Parameter::whole("trials", {}, {1, 1e6}, {1, 2000}),
                                               Parameter::flag("shrink", true).rarelyNeeded()}),
          .steps = LineSearch::withCommonSteps({"step.trial.nudge", "step.trial.keep", "step.trial.undo",
                                                "step.trial.shrink", "step.trial.stuck", "step.trial.many"}),
          .create = create<TrialAndUndo>};
}

}  // namespace plainfit
