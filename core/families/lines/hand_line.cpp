#include "families/lines/hand_line.h"

#include <algorithm>
#include <cmath>

#include "families/lines/line_search.h"
#include "model/narration.h"

namespace plainfit {
namespace {

std::vector<double> onlyFeatureOf(const Dataset& data) {
  const std::vector<Column>& features = data.table().features;
  if (features.size() != 1 || features.front().type != ColumnType::number) throw Problem("problem.needs-one-feature");
  return data.train().features.column(0);
}

class HandLine final : public PredictingModel {
 public:
  explicit HandLine(const Task& task)
      : data_(task.data),
        xs_(onlyFeatureOf(*data_)),
        best_(xs_, data_->train().targets),
        slope_(task.settings.number("slope")),
        intercept_(task.settings.numberOr(
            "intercept", best_.yMean == 0 ? 0 : std::copysign(roundedDown(std::abs(best_.yMean)), best_.yMean))),
        squared_(task.settings.is("residuals", "squares")) {}

  Steps learn() override {
    co_yield Step(Level::epoch, "step.line.equation",
                  [&] { return Record{{"equation", equation(slope_, intercept_)}}; });
    std::vector<double> residuals;
    for (Index row = 0; row < xs_.size(); ++row) {
      const double truth = data_->train().targets[row];
      const double residual = truth - at(xs_[row]);
      // What is 0 on paper would otherwise be 4e-16.
      const bool isRounding = std::abs(residual) <= 1e-14 * std::max(std::abs(truth), std::abs(intercept_));
      residuals.push_back(isRounding ? 0 : residual);
      co_yield Step(Level::example, "step.hand-line.residual", [&] {
        return Record{{"row", rowRef(data_->train().rows[row])},
                      {"line", sumAt(xs_[row]).add("=", at(xs_[row]))},
                      {"sum", Formula().add(data_->told(truth), "−", at(xs_[row]), "=", residuals.back())}};
      });
    }
    // The error that the picture shows comes last.
    for (const bool squared : {!squared_, squared_}) {
      co_yield Step(Level::epoch, squared ? "step.hand-line.mse" : "step.hand-line.mae",
                    [&] { return Record{{"sum", meanErrorFormula(residuals, squared)}}; });
    }
  }

  [[nodiscard]] Record learned() const override { return {{"weights", List{slope_}}, {"intercept", intercept_}}; }

  [[nodiscard]] Record snapshot() const override {
    return {{"equation", equation(slope_, intercept_)},
            {"best", equation(best_.slope, best_.intercept)},
            {"bowl", best_.snapshot()},
            {"path", List{Value(List{slope_, intercept_})}}};
  }

  [[nodiscard]] Record chosenSettings() const override { return {{"intercept", intercept_}}; }

  /// −10 to 10, unless the best line lies beyond that.
  [[nodiscard]] Record usualRanges() const override {
    const auto around = [](double size) {
      const double end = size <= 10 ? 10 : roundedDown(4 * size);
      return List{-end, end};
    };
    return {{"slope", around(std::abs(best_.slope))},
            {"intercept", around(std::max(std::abs(best_.intercept), std::abs(best_.yMean)))}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), 0);
    for (Index row = 0; row < features.rows(); ++row) predictions.values[row] = at(features[row][0]);
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    const double x = query.features[0];
    return explainRegression(data_, std::move(query), sumAt(x), at(x));
  }

 private:
  [[nodiscard]] const Column& feature() const { return data_->table().features.front(); }
  [[nodiscard]] double at(double x) const {
    const double value = (slope_ * x) + intercept_;
    return std::abs(value) <= 1e-14 * std::abs(intercept_) ? 0 : value;
  }

  [[nodiscard]] Formula sumAt(double x) const { return Formula().add(slope_, "×", feature().told(x), "+", intercept_); }

  [[nodiscard]] Formula equation(double slope, double intercept) const {
    const double shown = std::abs(intercept) < 1e-14 * std::abs(best_.yMean) ? 0 : intercept;
    return Formula().add(columnRef(data_->target().name), "=", slope, "×", columnRef(feature().name), "+", shown);
  }

  const Dataset* data_;
  std::vector<double> xs_;
  Bowl best_;
  double slope_;
  double intercept_;
  bool squared_;
};

}  // namespace

ModelDescription describeHandLine() {
  constexpr Parameter::Range any{-largestNumber, largestNumber};
  return {
      .name = "hand-line",
      .view = "hand-line",
      .target = TargetKind::numbers,
      .byHand = true,
      .parameters = {Parameter::number("slope", 0, any, {-10, 10}), Parameter::number("intercept", {}, any, {-10, 10}),
                     Parameter::choice("residuals", {"lines", "squares", "hidden"})},
      .steps = {"step.line.equation", "step.hand-line.residual", "step.hand-line.mae", "step.hand-line.mse",
                "step.query", "step.line.predict", "step.line.outside", "step.line.error", "step.too-far"},
      .create = create<HandLine>};
}

}  // namespace plainfit
