#include "families/neurons/perceptron.h"

#include <cmath>

#include "base/random.h"
#include "model/linear_function.h"
#include "model/narration.h"

namespace plainfit {
namespace {

/// A sum this small beside its terms is rounding error, and is 0 on paper.
double zeroIfNoise(double total, double termsSize) { return std::abs(total) <= 1e-12 * termsSize ? 0 : total; }

class Perceptron final : public PredictingModel, public Drill {
 public:
  explicit Perceptron(const Task& task)
      : data_(task.data),
        settings_(task.settings),
        rate_(settings_.number("learningRate")),
        random_(task.seed),
        inputs_(encoder().encode(data_->train().features)),
        positive_(positiveClass(*data_, settings_.value("positive"))),
        neuron_{.weights = std::vector<double>(encoder().size())} {
    if (settings_.is("start", "random")) {
      for (double& weight : neuron_.weights) weight = random_.between(-0.5, 0.5);
      neuron_.intercept = random_.between(-0.5, 0.5);
    }
  }

  Steps learn() override {
    co_yield tellClassWeights(data_);
    co_yield Step(Level::epoch, "step.perceptron.start", [&] { return startTold(); });
    std::vector<Index> order = indexesBelow(inputs_.rows());
    for (Index epoch = 1; epoch <= settings_.whole("epochs"); ++epoch) {
      if (settings_.flag("shuffle")) random_.shuffle(order);
      Index updates = 0;
      for (const Index example : order) {
        current_ = example;
        const Numbers x = inputs_[example];
        const double y = wantedFor(example);
        const double guess = signOf(weightedSum(x));
        if (guess == y) {
          co_yield Step(Level::detail, "step.perceptron.right", [&] { return guessTold(example); });
          continue;
        }
        co_yield Step(Level::example, "step.perceptron.wrong", [&] { return guessTold(example); });
        before_ = neuron_;
        const double change = rateFor(example) * (y - guess);
        for (Index input = 0; input < x.size(); ++input) nudge(neuron_.weights[input], change * x[input]);
        nudge(neuron_.intercept, change);
        ++updates;
        co_yield Step(Level::example, "step.perceptron.update", [&] { return updateTold(example, before_, y); });
      }
      current_.reset();
      updatesPerEpoch_.push_back(updates);
      co_yield Step(Level::epoch, "step.perceptron.epoch",
                    [&] { return Record{{"epoch", epoch}, {"count", updates}}; });
    }
    if (updatesPerEpoch_.back() > 0) {
      notify({"notice.not-settled", {{"epochs", updatesPerEpoch_.size()}, {"count", updatesPerEpoch_.back()}}});
    }
    co_yield Step(Level::epoch, "step.perceptron.rule", [&] {
      return Record{{"class", data_->told(positive_)}, {"equation", neuron_.equation(encoder(), "z")}};
    });
  }

  [[nodiscard]] double progress() const override {
    return static_cast<double>(updatesPerEpoch_.size()) / settings_.number("epochs");
  }

  [[nodiscard]] Record learned() const override {
    Record learned = neuron_.reported(encoder());
    learned.add({"updatesPerEpoch", listOf(updatesPerEpoch_)});
    return learned;
  }

  [[nodiscard]] Record snapshot() const override {
    return {{"equation", neuron_.equation(encoder(), "z")},

            {"weights", listOf(neuron_.weights)},
            {"weightTable",
             weightTable(*data_, encoder(), std::vector{neuron_.namedTerms(encoder())}, {data_->told(positive_)})},
            {"bias", neuron_.intercept},
            {"firing", current_ ? Value(firing(inputs_[*current_])) : Value()}};
  }

  [[nodiscard]] Record chosenSettings() const override { return {{"positive", data_->written(positive_)}}; }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    const Matrix inputs = encoder().encode(features);
    Predictions predictions(inputs.rows(), 0);
    for (Index row = 0; row < inputs.rows(); ++row) predictions.values[row] = classOf(weightedSum(inputs[row]));
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    co_yield tellScaling(&encoder(), query.features);
    const std::vector<double> x = encoder().encode(query.features);
    const double total = weightedSum(x);
    co_yield Step(Level::epoch, "step.neuron.sum", [&] { return Record{{"sum", sumTold(x)}}; });
    co_yield Step(Level::epoch, "step.perceptron.answer",
                  [&] { return Record{{"z", total}, {"fires", total >= 0}, {"class", data_->told(classOf(total))}}; });
  }

  [[nodiscard]] Record details(const Query& query) const override {
    return {{"firing", firing(encoder().encode(query.features))}};
  }

  [[nodiscard]] const Drill* drill() const override { return this; }

  [[nodiscard]] std::optional<DrillPart> partAfter(std::string_view code, Index /*partsBefore*/) const override {
    if (code != "step.perceptron.update" || !current_) return std::nullopt;
    const Record facts{{"row", rowRef(data_->train().rows[*current_])},
                       {"inputs", listOf(inputs_[*current_])},
                       {"wanted", wantedFor(*current_)},
                       {"rate", rateFor(*current_)}};
    return neuron_.partFrom(before_, encoder(), {"drill.perceptron", facts});
  }

  [[nodiscard]] std::optional<List> redo(const std::vector<List>& earlier, Slip slip) const override {
    const Index example = current_.value_or(0);
    const LinearFunction from = before_.orLastOf(earlier);
    LinearFunction change{.weights = std::vector<double>(encoder().size())};
    change.add(wantedFor(example) - signOf(sumOf(from, inputs_[example])), inputs_[example]);
    return from.listedAfter(rateFor(example), change, slip);
  }

 private:
  static double positiveClass(const Dataset& data, const Value& label) {
    if (data.classCount() != 2) throw Problem("problem.needs-two-classes", {{"count", data.classCount()}});
    return static_cast<double>(data.classNumberOr(label, 1));
  }
  static double signOf(double total) { return total >= 0 ? 1 : -1; }
  static void nudge(double& weight, double change) { weight = zeroIfNoise(weight + change, std::abs(change)); }

  [[nodiscard]] const Encoder& encoder() const { return data_->encoder(); }
  [[nodiscard]] double weightOf(Index example) const { return data_->weightOf(data_->train().targets[example]); }
  [[nodiscard]] double rateFor(Index example) const { return weightOf(example) * rate_; }
  [[nodiscard]] double classOf(double total) const { return total >= 0 ? positive_ : 1 - positive_; }

  [[nodiscard]] double wantedFor(Index example) const { return data_->train().targets[example] == positive_ ? 1 : -1; }
  [[nodiscard]] double weightedSum(Numbers x) const { return sumOf(neuron_, x); }

  static double sumOf(const LinearFunction& neuron, Numbers x) {
    Pair sizes{std::abs(neuron.intercept), x.size() % 2 == 1 ? std::abs(neuron.weights.back() * x.back()) : 0};
    for (Index input = 0; input + 1 < x.size(); input += 2) {
      const Pair terms = pairAt(&neuron.weights[input]) * pairAt(&x[input]);
      sizes += greater(terms, -terms);
    }
    return zeroIfNoise(neuron(x), sizes[0] + sizes[1]);
  }

  [[nodiscard]] Formula sumTold(Numbers x) const {
    return weightedSumFormula(neuron_.weights, x, neuron_.intercept, weightedSum(x));
  }

  [[nodiscard]] Record firing(Numbers x) const {
    const double total = weightedSum(x);
    return {{"inputs", listOf(x)}, {"sum", total}, {"output", signOf(total)}, {"class", data_->told(classOf(total))}};
  }

  [[nodiscard]] Record startTold() const {
    return {{"weights", listOf(neuron_.weights)},
            {"bias", neuron_.intercept},
            {"positive", data_->told(positive_)},
            {"negative", data_->told(1 - positive_)},
            {"scaled", encoder().isScaled()}};
  }

  [[nodiscard]] Record guessTold(Index example) const {
    return {{"row", rowRef(data_->train().rows[example])},
            {"sum", sumTold(inputs_[example])},
            {"class", data_->told(classOf(weightedSum(inputs_[example])))},
            {"truth", data_->told(data_->train().targets[example])}};
  }

  [[nodiscard]] Record updateTold(Index example, const LinearFunction& before, double y) const {
    const double change = rateFor(example) * 2 * y;
    const List weights = listOf(encoder().size(), [&](Index input) {
      const double after = neuron_.weights[input];
      return Formula().add(before.weights[input], "+", change, "×", inputs_[example][input], "=", after);
    });
    return {{"row", rowRef(data_->train().rows[example])},
            {"change", weighted(weightOf(example)).add(rate_, "×", "(", y, "−", -y, ")", "=", change)},
            {"weights", weights},
            {"bias", Formula().add(before.intercept, "+", change, "=", neuron_.intercept)}};
  }

  const Dataset* data_;
  Settings settings_;
  double rate_;
  Random random_;
  Matrix inputs_;
  double positive_;
  LinearFunction neuron_;
  LinearFunction before_;
  std::vector<Index> updatesPerEpoch_;
  std::optional<Index> current_;
};

}  // namespace

ModelDescription describePerceptron() {
  return {.name = "perceptron",
          .view = "neuron",
          .target = TargetKind::classes,
          .scaling = Scaling::standard,
          .seeded = true,
          .hasDrill = true,
          .twoClasses = true,
          .weighsClasses = true,
          .parameters = {Parameter::rate("learningRate", 0.1, {1e-12, 1e6}, {0.001, 1}),
                         Parameter::whole("epochs", 10, {1, 100000}, {1, 50}),
                         Parameter::choice("start", {"zero", "random"}),
                         Parameter::flag("shuffle", false).rarelyNeeded(), Parameter::label("positive").rarelyNeeded()},
          .steps = {"step.perceptron.start", "step.perceptron.right", "step.perceptron.wrong", "step.perceptron.update",
                    "step.perceptron.epoch", "step.perceptron.rule", "step.query", "step.scale", "step.neuron.sum",
                    "step.perceptron.answer"},
          .create = create<Perceptron>};
}

}  // namespace plainfit
