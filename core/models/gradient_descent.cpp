#include "models/gradient_descent.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "models/parts/line_search.h"
#include "models/parts/telling.h"

namespace plainfit {
namespace {

/// How sharply the error bends in its steepest direction, by power iteration. Rates above 2 / this diverge.
double sharpestBend(const Matrix& inputs) {
  Random random(1);
  LinearFunction direction{.weights = std::vector<double>(inputs.columns()), .intercept = 1};
  for (double& weight : direction.weights) weight = random.between(0.5, 1.5);
  double bend = 1;
  for (int round = 0; round < 12; ++round) {
    const double length = direction.length() * static_cast<double>(inputs.rows());
    LinearFunction next{.weights = std::vector<double>(inputs.columns())};
    for (Index row = 0; row < inputs.rows(); ++row) next.add(direction(inputs[row]) / length, inputs[row]);
    bend = next.length();
    direction = next;
  }
  return bend;
}

class GradientDescent final : public LineSearch, public Drill {
 public:
  explicit GradientDescent(const Task& task)
      : LineSearch(task),
        settings_(task.settings),
        random_(task.seed),
        batchSize_(batchSizeFor(settings_, inputs().rows())),
        rate_(settings_.isOpen("learningRate") ? suitableRate() : settings_.number("learningRate")),
        firstLoss_(std::max({meanSquaredError(), variance(targets()), 1e-20 * square(mean(targets()))})) {}

  Steps learn() override {
    for (Steps start = tellStart(); start.next();) co_yield start.item();
    std::vector<Index> order = indexesBelow(inputs().rows());
    const auto epochs = static_cast<Index>(settings_.numberOr("epochs", isFullBatch() ? 20000 : 100));
    double loss = meanSquaredError();
    for (Index epoch = 1; epoch <= epochs; ++epoch) {
      if (settings_.flag("shuffle") && !isFullBatch()) random_.shuffle(order);
      const LinearFunction before = line();
      for (Steps updates = goThrough(order); updates.next();) co_yield updates.item();
      const double lossBefore = std::exchange(loss, meanSquaredError());
      recordLoss(epoch, loss);

      if (!(loss <= runaway * firstLoss_) || (epoch == epochs && isClimbing(loss, lossBefore))) {
        line() = before;
        const Record facts{{"rate", rate_}, {"epoch", epoch}, {"suitable", suitableRate()}};
        diverge({"notice.descent-diverged", facts});
        co_yield Step(Level::epoch, "step.diverged", [&] { return Record(facts); });
        co_return;
      }
      co_yield Step(Level::epoch, "step.descent.epoch", [&] { return Record{{"epoch", epoch}, {"loss", loss}}; });
      if (settings_.isOpen("epochs") && isFullBatch() && standsStill()) {
        co_yield Step(Level::epoch, "step.settled", [] { return Record{}; });
        break;
      }
      if (epoch == epochs && lossBefore - loss > std::max(0.01 * loss, 1e-9 * firstLoss_))
        notify({"notice.still-falling", {}});
    }
    co_yield Step(Level::epoch, "step.line.equation", [&] { return Record{{"equation", equation()}}; });
  }

  [[nodiscard]] Record chosenSettings() const override { return {{"learningRate", rate_}}; }

  [[nodiscard]] const Drill* drill() const override { return this; }

  [[nodiscard]] std::optional<DrillPart> partAfter(std::string_view code, Index /*partsBefore*/) const override {
    if (code != "step.descent.update") return std::nullopt;
    const List rows = listOf(batch_, [&](Index example) {
      return termRef("drill.descent-row", {{"inputs", listOf(inputs()[example])}, {"target", targets()[example]}});
    });
    return line().partFrom(before_, encoder(),
                           {"drill.descent", {{"count", batch_.size()}, {"rows", rows}, {"rate", rate_}}});
  }

  [[nodiscard]] std::optional<List> redo(const std::vector<List>& earlier, Slip slip) const override {
    const LinearFunction from = before_.orLastOf(earlier);
    const double share = slip == Slip::sumForMean ? 1 : 1 / static_cast<double>(batch_.size());
    LinearFunction change{.weights = std::vector<double>(encoder().size())};
    for (const Index example : batch_)
      change.add(share * (targets()[example] - from(inputs()[example])), inputs()[example]);
    return from.listedAfter(rate_, change, slip);
  }

 private:
  static constexpr double runaway = 1000;

  [[nodiscard]] bool isFullBatch() const { return batchSize_ == inputs().rows(); }

  /// One epoch. It breaks off if the errors run away.
  Steps goThrough(std::span<const Index> order) {
    const double largestError = std::sqrt(runaway * firstLoss_ * static_cast<double>(order.size()));
    std::vector<double> errors;
    for (Index first = 0; first < order.size(); first += batchSize_) {
      const std::span<const Index> batch = order.subspan(first, std::min(batchSize_, order.size() - first));
      gradient_.weights.assign(encoder().size(), 0);
      gradient_.intercept = 0;
      errors.clear();
      for (const Index example : batch) {
        errors.push_back(line()(inputs()[example]) - targets()[example]);
        if (!(std::abs(errors.back()) <= largestError)) co_return;
        gradient_.add(errors.back() / static_cast<double>(batch.size()), inputs()[example]);
        co_yield Step(Level::detail, "step.descent.error", [&] { return errorTold(example); });
      }
      co_yield Step(Level::detail, "step.descent.gradient", [&] { return gradientTold(batch, errors); });

      before_ = line();
      batch_ = batch;
      for (Index input = 0; input < encoder().size(); ++input)
        line().weights[input] -= rate_ * gradient_.weights[input];
      line().intercept -= rate_ * gradient_.intercept;
      recordPosition();
      co_yield Step(Level::example, "step.descent.update", [&] { return updateTold(batch, before_); });
    }
  }

  /// On all rows at once, any rise shows that the rate is too high. Batches jitter, so only a large one does.
  [[nodiscard]] bool isClimbing(double loss, double lossBefore) const {
    return isFullBatch() ? loss > (lossBefore * (1 + 1e-6)) + (1e-12 * firstLoss_) : loss > 4 * firstLoss_;
  }

  [[nodiscard]] bool standsStill() const {
    return gradient_.length() <= (1e-7 * std::sqrt(variance(targets()))) + (1e-13 * std::abs(mean(targets())));
  }

  /// A quarter of the rate that would diverge, and less for small batches, whose updates jitter.
  [[nodiscard]] double suitableRate() const {
    double longestRow = 0;
    for (Index row = 0; row < inputs().rows(); ++row)
      longestRow = std::max(longestRow, 1 + dot(inputs()[row], inputs()[row]));
    const double calm = isFullBatch() ? 1 : 0.1 * static_cast<double>(batchSize_) / longestRow;
    return roundedDown(std::max(1e-100, std::min(0.5 / sharpestBend(inputs()), calm)));
  }

  [[nodiscard]] Record errorTold(Index example) const {
    const double prediction = line()(inputs()[example]);
    const double truth = targets()[example];
    return {{"row", rowRef(data().train().rows[example])},
            {"sum", weightedSumFormula(line().weights, inputs()[example], line().intercept, prediction)},
            {"error", Formula()
                          .add(prediction, "−", data().told(truth), "=", prediction - truth)
                          .allowForCancelling(std::abs(truth), prediction - truth)}};
  }

  [[nodiscard]] Record gradientTold(std::span<const Index> batch, Numbers errors) const {
    const List weights = listOf(encoder().size(), [&](Index input) {
      Formula formula;
      formula.meanOf(batch.size(),
                     [&](Index place) { formula.add(errors[place], "×", inputs()[batch[place]][input]); });
      return formula.add("=", gradient_.weights[input]);
    });
    Formula intercept;
    intercept.meanOf(batch.size(), [&](Index place) { intercept.add(errors[place]); });
    if (batch.size() > 1) intercept.add("=", gradient_.intercept);
    return {{"weights", weights}, {"intercept", intercept}};
  }

  [[nodiscard]] Record updateTold(std::span<const Index> batch, const LinearFunction& before) const {
    const auto moved = [&](double from, double slope, double to) {
      return Formula().add(from, "−", rate_, "×", slope, "=", to).allowForCancelling(std::abs(from), to);
    };
    const List weights = listOf(encoder().size(), [&](Index input) {
      return moved(before.weights[input], gradient_.weights[input], line().weights[input]);
    });
    return {{"rows", trainingRowRefs(data(), batch.first(isFullBatch() ? 0 : batch.size()), std::identity())},
            {"weights", weights},
            {"intercept", moved(before.intercept, gradient_.intercept, line().intercept)}};
  }

  Settings settings_;
  Random random_;
  Index batchSize_;
  double rate_;
  /// What a runaway error is measured against.
  double firstLoss_;
  LinearFunction gradient_;
  /// The line before the last update, and the rows that made it.
  LinearFunction before_;
  std::span<const Index> batch_;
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
      .steps = LineSearch::withCommonSteps({"step.descent.error", "step.descent.gradient", "step.descent.update",
                                            "step.descent.epoch", "step.settled", "step.diverged"}),
      .create = create<GradientDescent>};
}

}  // namespace plainfit
