#include "families/search/genetic.h"

#include <cmath>

#include "families/search/evolution.h"
#include "model/linear_function.h"

namespace plainfit {
namespace {

class Genetic final : public Model {
 public:
  explicit Genetic(const Task& task)
      : evolution_(
            task.settings.is("problem", "ones") ? Puzzle::ones(task.settings.whole("genes")) : Puzzle::landscape(),
            task.settings, task.seed) {}

  Steps learn() override { return evolution_.run(); }
  [[nodiscard]] Record learned() const override { return evolution_.learned(); }

  [[nodiscard]] Record snapshot() const override {
    constexpr Index landscapePoints = 257;
    Record snapshot =
        evolution_.snapshot([&](const Genome& genome) { return listOf(evolution_.puzzle().numbersOf(genome)); });
    snapshot.add({"landscape", listOf(evolution_.puzzle().genesPerNumber() > 0 ? landscapePoints : 0, [](Index point) {
                    const double x = 0.04 * static_cast<double>(point);
                    return List{x, Puzzle::heightAt(x)};
                  })});
    return snapshot;
  }

 private:
  Evolution evolution_;
};

Puzzle lineThrough(const Dataset& data, const Encoder& encoder, const Input& target) {
  constexpr Index mostInputs = 20;
  if (encoder.size() > mostInputs)
    throw Problem("problem.too-many-genes", {{"count", encoder.size()}, {"max", mostInputs}});
  const auto rowsAt = [&](Index first, Index count) {
    Matrix rows(count, encoder.size() + 1);
    for (Index row = 0; row < count; ++row) {
      copyInto(rows[row], encoder.encode(data.train().features[first + row]));
      rows[row].back() = (data.train().targets[first + row] - target.offset) / target.spread;
    }
    return rows;
  };
  Moments moments;
  for (Job measuring = measureMoments(data.train().size(), rowsAt, &moments); measuring.next();) {
  }
  return Puzzle::line(std::move(moments), data.train().size());
}

class GeneticLine final : public PredictingModel {
 public:
  explicit GeneticLine(const Task& task)
      : data_(task.data),
        encoder_(data_->encoderWith(Scaling::standard)),
        target_(data_->targetScaling()),
        evolution_(lineThrough(*data_, encoder_, target_), task.settings, task.seed) {
    for (const Message& notice : encoder_.notices()) notify(notice);
  }

  Steps learn() override { return evolution_.run(); }

  [[nodiscard]] Record learned() const override {
    Record learned = evolution_.learned();
    for (Field& field : bestLine().reported(encoder_)) learned.add(std::move(field));
    return learned;
  }

  [[nodiscard]] Record snapshot() const override {
    const Value target = columnRef(data_->target().name);
    Record snapshot =
        evolution_.snapshot([&](const Genome& genome) { return lineOf(genome).inTableUnits(encoder_).listed(); });
    snapshot.append(
        {{"equation", bestLine().equation(encoder_, target)},
         {"weightTable", weightTable(*data_, encoder_, std::vector{bestLine().namedTerms(encoder_)}, {target})}});
    return snapshot;
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    const Matrix inputs = encoder_.encode(features);
    const LinearFunction line = bestLine();
    Predictions predictions(inputs.rows(), 0);
    for (Index row = 0; row < inputs.rows(); ++row) predictions.values[row] = line(inputs[row]);
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    return explainLine(data_, encoder_, bestLine(), std::move(query));
  }

 private:
  /// Over the scaled inputs, in the target's units.
  [[nodiscard]] LinearFunction lineOf(const Genome& genome) const {
    std::vector<double> numbers = evolution_.puzzle().numbersOf(genome);
    for (double& number : numbers) number *= target_.spread;
    return {.weights = {numbers.begin(), numbers.end() - 1}, .intercept = numbers.back() + target_.offset};
  }

  [[nodiscard]] LinearFunction bestLine() const { return lineOf(evolution_.best().genome); }

  const Dataset* data_;
  Encoder encoder_;
  Input target_;
  Evolution evolution_;
};

}  // namespace

ModelDescription describeGenetic() {
  std::vector<Parameter> parameters = Evolution::parameters(20, 30, {"roulette", "tournament"});
  parameters.insert(parameters.begin(), Parameter::choice("problem", {"landscape", "ones"}));
  parameters.push_back(Parameter::whole("genes", 16, {2, 200}, {4, 32}).rarelyNeeded());
  return {.name = "genetic",
          .view = "population",
          .algorithm = "genetic",
          .input = InputKind::none,
          .seeded = true,
          .parameters = std::move(parameters),
          .steps = Evolution::stepCodes(),
          .create = create<Genetic>};
}

ModelDescription describeGeneticLine() {
  std::vector<const char*> steps = Evolution::stepCodes();
  steps.insert(steps.end(),
               {"step.query", "step.line.predict", "step.line.outside", "step.line.error", "step.too-far"});
  return {.name = "genetic-line",
          .view = "evolving-line",
          .algorithm = "genetic",
          .target = TargetKind::numbers,
          .seeded = true,
          .parameters = Evolution::parameters(100, 200, {"tournament", "roulette"}),
          .steps = std::move(steps),
          .create = create<GeneticLine>};
}

}  // namespace plainfit
