#include "families/deep/cnn/cnn.h"

#include <algorithm>

#include "families/deep/cnn/drill.h"
#include "families/deep/cnn/narration.h"
#include "families/deep/cnn/pictures.h"
#include "model/chances.h"
#include "model/narration.h"

namespace plainfit::deep {
namespace {

class Cnn final : public NetworkModel {
 public:
  Cnn(const Task& task, const std::shared_ptr<const Pictures>& pictures, const Architecture& architecture)
      : NetworkModel(task, pictures, architecture.network(), {.updates = 800, .epochs = 20}),
        pictures_(pictures),
        architecture_(architecture) {}

  [[nodiscard]] std::unique_ptr<Model> checkpoint() const override {
    return isAfterEpoch() ? std::make_unique<Cnn>(*this) : nullptr;
  }

  [[nodiscard]] Record chosenSettings() const override {
    Record chosen = NetworkModel::chosenSettings();
    chosen.add({"shift", pictures_->shift()});
    return chosen;
  }

  [[nodiscard]] Record learned() const override {
    Record learned = lastLosses();
    learned.append({{"weightCount", network().weights().size()},
                    {"layers", listOf(network().layerCount(), [&](Index layer) {
                       const Shape shape = architecture_.shapes[layer + 1];
                       Record own = network().learnedBy(layer);
                       own.append({{"type", layerTypeNames.at(static_cast<Index>(architecture_.types[layer]))},
                                   {"width", shape.width},
                                   {"height", shape.height},
                                   {"channels", shape.channels}});
                       return own;
                     })}});
    return learned;
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    constexpr Index picturesAtOnce = 8;
    const Index classCount = task().data->classCount();
    Predictions predictions(features.rows(), classCount);
    Pass pass;
    for (Index first = 0; first < features.rows(); first += picturesAtOnce) {
      const Index count = std::min(picturesAtOnce, features.rows() - first);
      sendForward(features.cells().subspan(first, count), pass);
      const std::vector<double> scores(pass.values.back().begin(), pass.values.back().end());
      for (Index row = 0; row < count; ++row) {
        plainfit::softmax(Numbers(scores).subspan(row * classCount, classCount), predictions.chances[first + row]);
        chooseLikeliest(predictions, first + row);
      }
    }
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    PicturePass told{.data = task().data,
                     .architecture = &architecture_,
                     .network = &network(),
                     .answer = predict(Matrix::ofRow(query.features))};
    sendForward(query.features, told.pass);
    return tellLayers(std::move(told));
  }

  /// A pixel has mattered by its grey times the slope, along that grey, of the best score less the mean score.
  [[nodiscard]] Record insides(const Query& query) const override {
    Pass pass;
    sendForward(query.features, pass);
    const Floats& scores = pass.values.back();
    Floats delta(scores.size(), -1 / static_cast<float>(scores.size()));
    delta[static_cast<Index>(std::ranges::max_element(scores) - scores.begin())] += 1;
    Floats gradient(network().weights().size());
    network().backward(pass, delta, gradient, true);
    const Floats& greys = pass.input();
    return {{"maps", listOf(pass.values, [](const Floats& values) { return listOf(values); })},
            {"chances", listOf(predict(Matrix::ofRow(query.features)).chances[0])},
            {"classes", task().data->classes()},
            {"mattered", listOf(greys.size(), [&](Index pixel) { return greys[pixel] * pass.deltas.front()[pixel]; })}};
  }

  [[nodiscard]] std::vector<std::unique_ptr<Drill>> passByHand() const override {
    const Examples& train = task().data->train();
    Floats picture;
    addPicture(picture, pictures_->images(), train.features[0][0]);
    const FloatView filters =
        architecture_.types.front() == LayerType::convolution ? network().weightsOf(0) : FloatView();
    return drillsFor(convolutionByHand(picture, pictures_->shape(), filters, train.rows.front()));
  }

 protected:
  [[nodiscard]] Steps tellStart() const override {
    co_yield tellClassWeights(task().data);
    co_yield Step(Level::epoch, "step.network.start",
                  [&] { return Record{{"inputs", pictures_->shape().size()}, {"count", network().weights().size()}}; });
  }

 private:
  void sendForward(Numbers cells, Pass& pass) const {
    pass.input().clear();
    for (const double cell : cells) addPicture(pass.input(), pictures_->images(), cell);
    network().forward(pass);
  }

  std::shared_ptr<const Pictures> pictures_;
  Architecture architecture_;
};

std::unique_ptr<Model> createCnn(const Task& task) {
  const auto pictures = std::make_shared<const Pictures>(task);
  return std::make_unique<Cnn>(task, pictures,
                               Architecture(task.settings.value("layers"), pictures->shape(), pictures->answerCount));
}

}  // namespace
}  // namespace plainfit::deep

// Not in the namespace `deep`, since every page needs it.
plainfit::ModelDescription plainfit::describeCnn() {
  const Value relu = Record{{"type", "relu"}};
  const Value pooling = Record{{"type", "pooling"}};
  const List layers{Record{{"type", "convolution"}, {"filters", 8}},  relu, pooling,
                    Record{{"type", "convolution"}, {"filters", 16}}, relu, pooling,
                    Record{{"type", "dense"}, {"units", 32}},         relu};
  return {
      .name = "cnn-classifier",
      .view = "convolutions",
      .algorithm = "cnn",
      .input = InputKind::image,
      .target = TargetKind::classes,
      .seeded = true,
      .hasDrill = true,
      .givesChances = true,
      .weighsClasses = true,
      .plainest = true,
      .readsImages = true,
      .parameters = {Parameter::structure("layers", layers).setInPicture(false),
                     Parameter::number("shift", {}, {0, 32}, {0, 4}), Parameter::number("turn", 10, {0, 180}, {0, 45}),
                     Parameter::whole("epochs", {}, {0, 10000}, {0, 200}),
                     Parameter::rate("learningRate", 0.01, {1e-12, 1e3}, {1e-4, 1}).rarelyNeeded(),
                     Parameter::whole("batchSize", 16, {0, 1e6}, {0, 64}).rarelyNeeded()},
      .steps = {"step.network.start", "step.network.batch", "step.network.epoch", "step.diverged", "step.cnn.picture",
                "step.cnn.convolution", "step.cnn.relu", "step.cnn.pooling", "step.cnn.dense", "step.cnn.score",
                "step.chance", "step.likeliest"},
      .create = deep::createCnn};
}
