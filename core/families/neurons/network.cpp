#include "families/neurons/network.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "families/neurons/network_narration.h"
#include "families/neurons/optimiser.h"
#include "families/neurons/pass_drill.h"
#include "model/chances.h"
#include "model/narration.h"
#include "model/trace.h"

namespace plainfit {
namespace {

/// The picture has room for this many units of a layer.
constexpr Index mostShown = 10;

std::vector<Index> sizesOf(const Task& task, Index inputCount, TargetKind target) {
  std::vector<Index> sizes{inputCount};
  for (const double units : task.settings.numbers("layers")) sizes.push_back(static_cast<Index>(units));
  sizes.push_back(target == TargetKind::classes && severalClasses(*task.data) > 2 ? task.data->classCount() : 1);
  return sizes;
}

class Network final : public PredictingModel {
 public:
  explicit Network(const Task& task)
      : data_(task.data),
        settings_(task.settings),
        random_(task.seed),
        inputs_(data_->encoder(), settings_, data_->train().size()),
        target_(data_->targetScaling()),
        layers_(sizesOf(task, inputs_.size(), data_->classCount() > 0 ? TargetKind::classes : TargetKind::numbers),
                settings_.choice<Activation>("activation", {"tanh", "relu", "sigmoid"}), data_->classCount(), random_),
        optimiser_(settings_.choice<Optimiser::Rule>("optimiser", {"adam", "sgd", "momentum"}),
                   settings_.number("learningRate"), settings_.number("l1"), settings_.number("l2")) {}

  Steps learn() override {
    const Rows train = rowsOf(data_->train());
    const Rows validation = rowsOf(data_->validation());
    if (epochLosses_.empty()) {
      order_ = train.usable;
      co_yield tellClassWeights(data_);

      co_yield Step(Level::epoch, "step.network.start",
                    [&] { return Record{{"inputs", inputs_.size()}, {"count", weightCount()}}; });
    }
    const Index epochs = settings_.whole("epochs");
    for (Index epoch = epochLosses_.size() + 1; epoch <= epochs; ++epoch) {
      random_.shuffle(order_);
      double loss = 0;
      co_yield runEpoch(&train, &loss);
      // The running mean lags by a batch, so it could miss a last update that wrecks the network.
      double lastLoss = 0;
      if (epoch == epochs) co_yield silently(measure(&train, &lastLoss));
      if (!std::isfinite(loss) || !(lastLoss <= 10 * baselineLoss())) {
        const Record facts{{"rate", settings_.number("learningRate")}, {"epoch", epoch}};
        diverge({"notice.diverged", facts});
        co_yield Step(Level::epoch, "step.diverged", [&] { return Record(facts); });
        co_return;
      }
      double validationLoss = 0;
      co_yield silently(measure(&validation, &validationLoss));
      epochLosses_.push_back(loss);
      if (epoch == epochs && isStillFalling(epochLosses_)) notify({"notice.still-falling", {}});
      losses_.add(static_cast<double>(epoch), reported(loss));
      if (!validation.usable.empty()) validationLosses_.add(static_cast<double>(epoch), reported(validationLoss));
      co_yield Step(Level::epoch, "step.network.epoch", [&] {
        return Record{{"epoch", epoch},
                      {"loss", reported(loss)},
                      {"validated", !validation.usable.empty()},
                      {"validation", reported(validationLoss)}};
      });
    }
  }

  [[nodiscard]] std::unique_ptr<Model> checkpoint() const override {
    // A small network's epoch is quicker to do again than to keep.
    const Index spacing = std::bit_floor(1 + (200'000 / weightCount() / data_->train().size()));
    const bool isWorthIt =
        !epochLosses_.empty() && epochLosses_.size() % spacing == 0 && outcome() != Outcome::diverged;
    return isWorthIt ? std::make_unique<Network>(*this) : nullptr;
  }

  /// Beside the weights there are their gradients, the optimiser's means and the curves.
  [[nodiscard]] Index checkpointBytes() const override {
    return (48 * weightCount()) + (8 * (order_.size() + epochLosses_.size())) + 20'000;
  }
  [[nodiscard]] double progress() const override {
    return static_cast<double>(epochLosses_.size()) / settings_.number("epochs");
  }

  /// Derived inputs have no weights in the table's units, so the scaling is reported with them.
  [[nodiscard]] Record learned() const override {
    const auto scalingOf = [](const Input& input) {
      return Record{{"offset", input.offset}, {"spread", input.spread}};
    };
    const List layers = listOf(layers_.weights(), [](const Matrix& weights) {
      const Index inputs = weights.rows() - 1;
      return Record{{"weights", listOf(inputs, [&](Index input) { return listOf(weights[input]); })},
                    {"biases", listOf(weights[inputs])}};
    });
    return {{"layers", layers},
            {"inputScaling", listOf(data_->encoder().inputs(), scalingOf)},
            {"targetScaling", scalingOf(target_)}};
  }

  [[nodiscard]] Value losses() const override { return losses_.points(); }

  [[nodiscard]] Record snapshot() const override {
    return {{"inputs", listOf(std::min(mostShown, inputs_.size()), [&](Index input) { return inputs_.name(input); })},
            {"mostShown", mostShown},
            {"losses", losses()},
            {"validationLosses", validationLosses_.points()}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    const Pass pass = passOf(features);
    const Matrix& outputs = pass.values.back();
    if (data_->classCount() > 0) return predictionsFrom(outputs, data_->classCount());
    Predictions predictions(features.rows(), 0);
    for (Index row = 0; row < features.rows(); ++row)
      predictions.values[row] = (outputs[row][0] * target_.spread) + target_.offset;
    return predictions;
  }

  [[nodiscard]] std::vector<double> innerValues(const Matrix& features) const override {
    std::vector<double> shown;
    for (const Matrix& layer : passOf(features).values) {
      for (Index unit = 0; unit < std::min(mostShown, layer.columns()); ++unit) {
        for (Index row = 0; row < layer.rows(); ++row) shown.push_back(layer[row][unit]);
      }
    }
    return shown;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    const Matrix features = Matrix::ofRow(query.features);
    NetworkPass told{.data = data_,
                     .layers = &layers_,
                     .inputs = &inputs_,
                     .target = target_,
                     .rate = settings_.number("learningRate"),
                     .query = std::move(query),
                     .answer = predict(features),
                     .pass = passOf(features)};
    if (!isMissing(told.query.truth)) {
      told.loss =
          layers_.loss(std::vector{scaledTarget(told.query.truth)}, indexesBelow(1), told.pass, data_->classWeights());
      layers_.backpropagate(told.pass, told.gradient);
    }
    return tellNetwork(std::move(told));
  }

  [[nodiscard]] std::vector<std::unique_ptr<Drill>> passByHand() const override {
    const Matrix inputs = inputs_.of(data_->train().features.slice(0, 1));
    return stagesOf({.weights = layers_.weights(),
                     .activation = layers_.activation(),
                     .classCount = data_->classCount(),
                     .row = data_->train().rows.front(),
                     .inputs = {inputs[0].begin(), inputs[0].end()},
                     .target = scaledTarget(data_->train().targets.front())});
  }

 private:
  /// Single epochs jitter, so the last tenth of them is compared with the tenth before it.
  [[nodiscard]] bool isStillFalling(Numbers losses) const {
    const Index tenth = std::max<Index>(1, losses.size() / 10);
    return losses.size() < 2 ||
           mean(losses.last(2 * tenth).first(tenth)) - mean(losses.last(tenth)) > 0.02 * baselineLoss();
  }

  /// Rows as the layers take them. A row of a class that no training row has is not usable.
  struct Rows {
    Matrix inputs;
    std::vector<double> targets;
    std::vector<Index> usable;
  };

  [[nodiscard]] double scaledTarget(double target) const { return (target - target_.offset) / target_.spread; }
  [[nodiscard]] double baselineLoss() const {
    return data_->classCount() == 0 ? 0.5 : std::log(static_cast<double>(data_->classCount()));
  }
  /// For numbers, the MSE in the table's units.
  [[nodiscard]] double reported(double loss) const {
    return data_->classCount() == 0 ? 2 * loss * square(target_.spread) : loss;
  }

  [[nodiscard]] Index weightCount() const {
    Index count = 0;
    for (const Matrix& weights : layers_.weights()) count += weights.cells().size();
    return count;
  }

  /// Enough rows to be worth a pause, and few enough to keep the pauses close.
  [[nodiscard]] Index rowsBetweenPauses() const { return 1 + (400'000 / weightCount()); }

  [[nodiscard]] Rows rowsOf(const Examples& examples) const {
    Rows rows{.inputs = inputs_.of(examples.features)};
    for (const double target : examples.targets) {
      if (!isMissing(target)) rows.usable.push_back(rows.targets.size());
      rows.targets.push_back(scaledTarget(target));
    }
    return rows;
  }

  [[nodiscard]] Pass passOf(const Matrix& features) const {
    Pass pass;
    layers_.forward(inputs_.of(features), indexesBelow(features.rows()), pass);
    return pass;
  }

  /// One epoch. `meanLoss` gets the mean over its batches as each was met, or infinity if one ran away.
  Steps runEpoch(const Rows* rows, double* meanLoss) {
    const std::span<const Index> order = order_;
    const Index batchSize = batchSizeFor(settings_, order.size());
    const Index pauseAfter = rowsBetweenPauses();
    const double runaway = 1000 * baselineLoss() * static_cast<double>(order.size());
    Index sincePause = 0;
    for (Index first = 0; first < order.size(); first += batchSize) {
      const std::span<const Index> batch = order.subspan(first, std::min(batchSize, order.size() - first));
      double loss = 0;
      for (Index done = 0; done < batch.size(); done += pauseAfter) {
        const std::span<const Index> part = batch.subspan(done, std::min(pauseAfter, batch.size() - done));
        loss += addToGradient(*rows, part, done == 0);
        sincePause += part.size();
        if (sincePause >= pauseAfter) co_yield Step();
        sincePause %= pauseAfter;
      }
      if (!(loss <= runaway)) {
        *meanLoss = INFINITY;
        co_return;
      }
      *meanLoss += loss / static_cast<double>(order.size());
      optimiser_.update(layers_.weights(), gradient_, batch.size());
      co_yield Step(Level::example, "step.network.batch", [&] {
        return Record{
            {"rows", trainingRowRefs(*data_, batch.first(std::min<Index>(batch.size(), 100)), std::identity())},
            {"loss", reported(loss / static_cast<double>(batch.size()))}};
      });
    }
  }

  double addToGradient(const Rows& rows, std::span<const Index> examples, bool isFirst) {
    layers_.forward(rows.inputs, examples, pass_);
    const double loss = layers_.loss(rows.targets, examples, pass_, data_->classWeights());
    layers_.backpropagate(pass_, isFirst ? gradient_ : moreGradient_);
    for (Index layer = 0; !isFirst && layer < gradient_.size(); ++layer)
      addScaled(gradient_[layer].cells(), 1, moreGradient_[layer].cells());
    return loss;
  }

  Job measure(const Rows* rows, double* meanLoss) {
    const std::span<const Index> all = rows->usable;
    for (Index first = 0; first < all.size(); first += rowsBetweenPauses()) {
      const std::span<const Index> part = all.subspan(first, std::min(rowsBetweenPauses(), all.size() - first));
      layers_.forward(rows->inputs, part, pass_);
      *meanLoss += layers_.loss(rows->targets, part, pass_, data_->classWeights()) / static_cast<double>(all.size());
      co_yield 0;
    }
  }

  const Dataset* data_;
  Settings settings_;
  Random random_;
  DerivedInputs inputs_;
  Input target_;
  Layers layers_;
  Optimiser optimiser_;
  /// The training rows, as the last epoch took them.
  std::vector<Index> order_;
  std::vector<double> epochLosses_;
  Pass pass_;
  std::vector<Matrix> gradient_;
  std::vector<Matrix> moreGradient_;
  Trace losses_;
  Trace validationLosses_;
};

ModelDescription describeNetwork(const char* name, TargetKind target, std::vector<const char*> steps) {
  steps.insert(steps.end(), {"step.network.start", "step.network.batch", "step.network.epoch", "step.diverged",
                             "step.query", "step.too-far", "step.scale", "step.network.inputs", "step.network.unit",
                             "step.network.layer", "step.network.output", "step.network.loss", "step.network.blame",
                             "step.network.gradient", "step.network.blames"});
  return {.name = name,
          .view = "network",
          .algorithm = "mlp",
          .target = target,
          .scaling = Scaling::standard,
          .seeded = true,
          .givesChances = target == TargetKind::classes,
          .weighsClasses = target == TargetKind::classes,
          .readsImages = true,
          .parameters = {Parameter::wholes("layers", {8, 8}, {1, 128}, 6).setInPicture(false),
                         Parameter::choice("activation", {"tanh", "relu", "sigmoid"}),
                         Parameter::rate("learningRate", 0.01, {1e-12, 1e6}, {1e-4, 10}),
                         Parameter::whole("epochs", 200, {1, 100000}, {1, 1000}),
                         Parameter::choice("optimiser", {"adam", "sgd", "momentum"}).rarelyNeeded(),
                         Parameter::whole("batchSize", 10, {0, 1e6}, {0, 64}).rarelyNeeded(),
                         Parameter::rate("l1", 0, {0, 1e6}, {1e-5, 1}).rarelyNeeded(),
                         Parameter::rate("l2", 0, {0, 1e6}, {1e-5, 1}).rarelyNeeded(),
                         Parameter::choices("derived", {"x-squared", "products", "sines"}).addingInputs(),
                         Parameter::wholes("muted", {}, {0, 2500}, 2500).setInPicture()},
          .steps = std::move(steps),
          .create = create<Network>};
}

}  // namespace

ModelDescription describeNetworkClassifier() {
  return describeNetwork("mlp-classifier", TargetKind::classes, {"step.chance", "step.likeliest"});
}

ModelDescription describeNetworkRegressor() {
  return describeNetwork("mlp-regressor", TargetKind::numbers, {"step.network.number"});
}

}  // namespace plainfit
