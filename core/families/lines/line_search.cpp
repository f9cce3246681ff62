#include "families/lines/line_search.h"

#include <algorithm>
#include <cmath>

#include "families/lines/error_surface.h"
#include "model/narration.h"

namespace plainfit {
namespace {

LinearFunction startOf(const Settings& settings, const Encoder& encoder) {
  const std::vector<double> given = settings.numbers("startWeights");
  if (!given.empty() && given.size() != encoder.placeCount()) {
    throw Problem("problem.start-weights", {{"found", given.size()}, {"expected", encoder.placeCount()}});
  }
  LinearFunction start{.intercept = settings.number("startIntercept")};
  for (const Input& input : encoder.inputs()) start.weights.push_back(given.empty() ? 0 : given[input.place]);
  return start.inScaledUnits(encoder);
}

}  // namespace

Bowl::Bowl(Numbers xs, Numbers ys) : xMean(mean(xs)), yMean(mean(ys)), xVariance(variance(xs)) {
  const auto count = static_cast<double>(xs.size());
  double covariance = 0;
  for (Index row = 0; row < xs.size(); ++row) covariance += (xs[row] - xMean) * (ys[row] - yMean) / count;
  slope = xVariance > 0 ? covariance / xVariance : 0;
  intercept = yMean - (slope * xMean);
  for (Index row = 0; row < xs.size(); ++row) floor += square(ys[row] - yMean - (slope * (xs[row] - xMean))) / count;
}

Record Bowl::snapshot() const {
  return {{"xMean", xMean}, {"yMean", yMean},         {"xVariance", xVariance},
          {"slope", slope}, {"intercept", intercept}, {"floor", floor}};
}

double roundedDown(double number) {
  // The allowance keeps 0.49999999999999994, which is 0.5 on paper, from becoming 0.2.
  const double generous = number * (1 + 1e-9);
  const double exponent = std::floor(std::log10(generous));
  const double power = std::pow(10, std::abs(exponent));
  const auto withDigit = [&](double digit) { return exponent < 0 ? digit / power : digit * power; };
  for (const double digit : {5, 2}) {
    if (withDigit(digit) <= generous) return withDigit(digit);
  }
  return withDigit(1);
}

std::vector<Parameter> LineSearch::withStart(std::vector<Parameter> parameters) {
  constexpr Parameter::Range any{-largestNumber, largestNumber};
  parameters.push_back(Parameter::numbers("startWeights", any).setInPicture());
  parameters.push_back(Parameter::number("startIntercept", 0, any, {}).setInPicture());
  return parameters;
}

std::vector<const char*> LineSearch::withCommonSteps(std::vector<const char*> steps) {
  steps.insert(steps.end(), {"step.scaling", "step.line.start", "step.line.equation", "step.query", "step.line.predict",
                             "step.line.outside", "step.line.error", "step.too-far"});
  return steps;
}

LineSearch::LineSearch(const Task& task, Index passes)
    : data_(task.data),
      inputs_(encoder().encode(data_->train().features)),
      line_(startOf(task.settings, encoder())),
      targetVariance_(variance(targets())) {
  if (inputs_.rows() > std::max<Index>(100, inputs_.columns()) && passes > inputs_.columns() / 16)
    surface_.emplace(inputs_, targets());
  if (encoder().size() == 1 && encoder().placeCount() == 1) {
    bowl_ = Bowl(data_->train().features.column(encoder().inputs().front().feature), targets()).snapshot();
  }
  recordPosition();
  recordLoss(0, meanSquaredError());
}

Record LineSearch::snapshot() const {
  const bool hasLine = outcome() != Outcome::diverged;
  const Record weights =
      weightTable(*data_, encoder(), std::vector{line_.namedTerms(encoder())}, {columnRef(data_->target().name)});
  return {{"equation", hasLine ? Value(equation()) : Value()},
          {"weightTable", hasLine ? Value(weights) : Value()},
          {"bowl", bowl_},
          {"path", path_.points()},
          {"losses", losses()}};
}

Predictions LineSearch::predict(const Matrix& features) const {
  const Matrix inputs = encoder().encode(features);
  Predictions predictions(inputs.rows(), 0);
  for (Index row = 0; row < inputs.rows(); ++row) predictions.values[row] = line_(inputs[row]);
  return predictions;
}

Steps LineSearch::explain(Query query) const { return explainLine(data_, encoder(), line_, std::move(query)); }

double LineSearch::meanSquaredErrorOf(const LinearFunction& line) const {
  double total = 0;
  for (Index row = 0; row < inputs_.rows(); ++row) total += square(line(inputs_[row]) - targets()[row]);
  return total / static_cast<double>(inputs_.rows());
}

Job LineSearch::findBestLoss() {
  LinearFunction best;
  co_yield findBestLine(&inputs_, targets(), &best);
  bestLoss_ = meanSquaredErrorOf(best);
}

bool LineSearch::hasArrived(double loss, double jitter) const {
  const double size = targetVariance_ > 0 ? targetVariance_ : square(data_->typicalTarget());
  return loss <= ((1 + jitter) * bestLoss_) + (1e-5 * size);
}

void LineSearch::reportNotArrived() {
  stopShort(
      {"notice.not-arrived", {{"loss", meanSquaredError()}, {"best", toldLoss(bestLoss_)}, {"scaled", mayGoOnLong()}}});
}

void LineSearch::recordPosition() {
  if (bowl_.isNull()) return;
  const Input& input = encoder().inputs().front();
  const double slope = line_.weights.front() / input.spread;
  path_.add(slope, line_.intercept - (slope * input.offset));
}

Steps LineSearch::tellStart() const {
  if (encoder().isScaled()) co_yield Step(Level::epoch, "step.scaling", [&] { return scalingTold(encoder()); });
  co_yield Step(Level::epoch, "step.line.start", [&] {
    return Record{
        {"weights", listOf(line_.weights)}, {"intercept", line_.intercept}, {"loss", toldLoss(meanSquaredError())}};
  });
}

}  // namespace plainfit
