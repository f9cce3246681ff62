#include "families/lines/gradient_descent.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "families/lines/descent_drill.h"
#include "families/lines/descent_narration.h"
#include "families/lines/error_surface.h"
#include "families/lines/fast/many_epochs.h"
#include "families/lines/line_search.h"

namespace plainfit {
namespace {

/// The largest eigenvalue of the error's Hessian, by power iteration. Rates above 2 / this diverge.
double largestCurvature(LineExamples examples) {
  const Matrix& inputs = *examples.inputs;
  const Matrix hessian = examples.surface != nullptr ? examples.surface->hessian() : Matrix();
  Random random(1);
  LinearFunction direction{.weights = std::vector<double>(inputs.columns()), .intercept = 1};
  for (double& weight : direction.weights) weight = random.between(0.5, 1.5);
  double curvature = 1;
  for (int round = 0; round < 12; ++round) {
    const double length = direction.length();
    LinearFunction next{.weights = std::vector<double>(inputs.columns())};
    if (examples.surface != nullptr) {
      for (Index row = 0; row < hessian.rows(); ++row)
        (row < inputs.columns() ? next.weights[row] : next.intercept) =
            (dot(direction.weights, hessian[row]) + (direction.intercept * hessian[row].back())) / length;
    } else {
      for (Index row = 0; row < inputs.rows(); ++row)
        next.add(direction(inputs[row]) / (length * static_cast<double>(inputs.rows())), inputs[row]);
    }
    curvature = next.length();
    direction = next;
  }
  return curvature;
}

Index passesOverAllRows(const Task& task) {
  const Index rows = task.data->train().size();
  return batchSizeFor(task.settings, rows) < rows ? 0 : static_cast<Index>(task.settings.numberOr("epochs", 1000));
}

class GradientDescent final : public LineSearch {
 public:
  explicit GradientDescent(const Task& task)
      : LineSearch(task, passesOverAllRows(task)),
        settings_(task.settings),
        random_(task.seed),
        batchSize_(batchSizeFor(settings_, inputs().rows())),
        rate_(settings_.isOpen("learningRate") ? suitableRate() : settings_.number("learningRate")),
        order_(indexesBelow(inputs().rows())),
        loss_(meanSquaredError()),
        firstLoss_(std::max({loss_, targetVariance(), 1e-20 * square(data().typicalTarget())})) {}

  Steps learn() override {
    co_yield tellStart();
    co_yield descend(firstEpochs());
    if (!hasEnded_ && settings_.isOpen("epochs")) {
      co_yield isFullBatch() ? finishAtOnce() : finishInBatches();
    } else if (!hasEnded_ && lossBefore_ - loss_ > std::max(0.01 * loss_, 1e-9 * firstLoss_)) {
      notify({"notice.still-falling", {}});
    }
    if (outcome() == Outcome::diverged) co_return;
    co_yield Step(Level::epoch, "step.line.equation", [&] { return Record{{"equation", equation()}}; });
  }

  [[nodiscard]] Record chosenSettings() const override { return {{"learningRate", rate_}}; }

  [[nodiscard]] const Drill* drill() const override { return &drill_; }

 private:
  static constexpr double runaway = 1000;
  static constexpr double mostEpochsOnRawUnits = 20000;

  [[nodiscard]] LineExamples examples() const { return {&data(), &inputs(), surface()}; }
  [[nodiscard]] bool isFullBatch() const { return batchSize_ == inputs().rows(); }

  [[nodiscard]] Index cellCount() const { return inputs().rows() * (inputs().columns() + 1); }

  /// Left open, full-batch epochs are done one by one for as long as that costs less than doing many at once.
  [[nodiscard]] Index firstEpochs() const {
    if (!settings_.isOpen("epochs")) return settings_.whole("epochs");
    if (!isFullBatch()) return 100;
    return std::max(inputs().columns() / 4, std::clamp<Index>(2'000'000 / cellCount(), 20, 1000));
  }

  Steps descend(Index epochs) {
    for (Index left = epochs; left > 0 && !hasEnded_; --left) {
      if (settings_.flag("shuffle") && !isFullBatch()) random_.shuffle(order_);
      const LinearFunction before = line();
      co_yield runEpoch(order_);
      co_yield judge(1, before, meanSquaredError(), left == 1);
    }
  }

  /// Looks at the line after some more epochs, and ends the descent if it has diverged or settled.
  Steps judge(double epochs, LinearFunction before, double loss, bool mayNotClimb) {
    epoch_ += epochs;
    lossBefore_ = std::exchange(loss_, loss);
    recordLoss(epoch_, loss_);
    if (!(loss_ <= runaway * firstLoss_) || (mayNotClimb && isClimbing(loss_, lossBefore_))) {
      hasEnded_ = true;
      line() = before;
      const Record facts{{"rate", rate_}, {"epoch", epoch_}, {"suitable", suitableRate()}};
      diverge({"notice.descent-diverged", facts});
      co_yield Step(Level::epoch, "step.diverged", [&] { return Record(facts); });
      co_return;
    }
    co_yield Step(Level::epoch, epochs > 1 ? "step.descent.epochs" : "step.descent.epoch",
                  [&] { return Record{{"epoch", epoch_}, {"count", epochs}, {"loss", toldLoss(loss_)}}; });
    hasEnded_ = settings_.isOpen("epochs") && isFullBatch() && standsStill();
    if (hasEnded_) co_yield Step(Level::epoch, "step.settled", [] { return Record{}; });
  }

  Steps finishAtOnce() {
    const LinearFunction start = line();
    // From here on the weights may grow large and cancel, and only the rows themselves keep enough digits.
    loss_ = meanSquaredErrorOf(start);
    ManyEpochs epochs(hessian(), gradientAt(start, inputs(), targets()), rate_);
    // Each binary digit of the epochs that are left stands for one stride.
    auto left = static_cast<std::uint64_t>(mayGoOnLong() ? 0x1p40 - 1 : mostEpochsOnRawUnits - epoch_);
    for (; left > 0 && !hasEnded_; left /= 2) {
      if (left % 2 == 1) {
        const LinearFunction before = std::exchange(line(), start);
        line().moveBy(epochs.advance());
        recordPosition();
        update_.gradient = {.weights = std::vector<double>(encoder().size())};
        update_.gradient.moveBy(gradientAt(line(), inputs(), targets()));
        co_yield judge(epochs.stride(), before, meanSquaredErrorOf(line()), true);
      }
      for (Job doubling = epochs.doubleStride(); !hasEnded_ && doubling.next();) co_yield Step();
    }
    if (hasEnded_) co_return;
    co_yield silently(findBestLoss());
    if (!hasArrived(loss_)) reportNotArrived();
  }

  /// Batches never stand still, so they go on until they jitter around the best line. A higher rate than the suitable
  /// one jitters too widely ever to get there.
  Steps finishInBatches() {
    constexpr double jitter = 0.05;
    constexpr Index epochsBetweenLooks = 20;
    co_yield silently(findBestLoss());
    const bool mayGoOn = mayGoOnLong() && rate_ <= suitableRate();
    const double mostEpochs = mayGoOn ? std::min(1e5, 5e7 / static_cast<double>(cellCount())) : 0;
    while (!hasEnded_ && epoch_ < mostEpochs && !hasArrived(loss_, jitter)) {
      co_yield descend(epochsBetweenLooks);
    }
    if (!hasEnded_ && !hasArrived(loss_, jitter)) reportNotArrived();
  }

  /// One epoch. It breaks off if the errors run away.
  Steps runEpoch(std::span<const Index> order) {
    const double largestError = std::sqrt(runaway * firstLoss_ * static_cast<double>(order.size()));
    for (Index first = 0; first < order.size(); first += batchSize_) {
      update_.batch = order.subspan(first, std::min(batchSize_, order.size() - first));
      co_yield descendOnce(examples(), largestError, &update_, &line());
      if (!update_.isDone) co_return;
      recordPosition();
      co_yield Step(Level::example, "step.descent.update", [&] { return updateTold(examples(), update_, line()); });
    }
  }

  /// On all rows at once, any rise shows that the rate is too high. Batches jitter, so only a large one does.
  [[nodiscard]] bool isClimbing(double loss, double lossBefore) const {
    return isFullBatch() ? loss > (lossBefore * (1 + 1e-6)) + (1e-12 * firstLoss_) : loss > 4 * firstLoss_;
  }

  [[nodiscard]] bool standsStill() const {
    return update_.gradient.length() <=
           (1e-7 * std::sqrt(targetVariance())) + (1e-13 * std::abs(data().typicalTarget()));
  }

  /// A quarter of the rate that would diverge, and less for small batches, whose updates jitter.
  [[nodiscard]] double suitableRate() const {
    double longestRow = 0;
    for (Index row = 0; row < inputs().rows() && !isFullBatch(); ++row)
      longestRow = std::max(longestRow, 1 + dot(inputs()[row], inputs()[row]));
    const double calm = isFullBatch() ? 1 : 0.1 * static_cast<double>(batchSize_) / longestRow;
    return roundedDown(std::max(1e-100, std::min(0.5 / largestCurvature(examples()), calm)));
  }

  Settings settings_;
  Random random_;
  Index batchSize_;
  double rate_;
  std::vector<Index> order_;
  /// A double, since epochs done at once outgrow an Index.
  double epoch_ = 0;
  double loss_;
  double lossBefore_ = 0;
  bool hasEnded_ = false;
  /// What a runaway error is measured against.
  double firstLoss_;
  Update update_{.rate = rate_};
  DescentDrill drill_{examples(), update_, line()};
};

}  // namespace

ModelDescription describeGradientDescent() {
  return {
      .name = "sgd-regressor",
      .view = "descent",
      .target = TargetKind::numbers,
      .scaling = Scaling::standard,
      .seeded = true,
      .hasDrill = true,
      .parameters = LineSearch::withStart(
          {Parameter::rate("learningRate", {}, {1e-100, 1e6}, {1e-4, 5}),
           Parameter::whole("epochs", {}, {1, 100000}, {1, 200}), Parameter::whole("batchSize", 0, {0, 1e6}, {0, 32}),
           Parameter::flag("shuffle", true).rarelyNeeded(), Parameter::flag("online", false).rarelyNeeded()}),
      .steps =
          LineSearch::withCommonSteps({"step.descent.error", "step.descent.gradient", "step.descent.update",
                                       "step.descent.epoch", "step.descent.epochs", "step.settled", "step.diverged"}),
      .create = create<GradientDescent>};
}

}  // namespace plainfit
