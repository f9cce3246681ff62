#include "families/neurons/pass_drill.h"

#include <array>
#include <cmath>
#include <string>

#include "base/formula.h"
#include "model/chances.h"

namespace plainfit {
namespace {

using Values = std::vector<double>;

/// With L layers, stage s < L gives layer s + 1's values, stage 2L − l gives layer l's δ, and stage 2L the gradient.
class Stage final : public Drill {
 public:
  Stage(HandPass pass, Index stage) : pass_(std::move(pass)), stage_(stage), layers_(pass_.weights.size()) {}

  [[nodiscard]] std::optional<DrillPart> partAfter(std::string_view /*code*/, Index /*partsBefore*/) const override {
    const List answer = redo({}, Slip()).value_or(List());
    const Index layer = stage_ < layers_ ? stage_ + 1 : (2 * layers_) - stage_;
    const Index units = pass_.weights.front().columns();
    const List fields = listOf(answer.size(), [&](Index field) -> Value {
      if (layer == 0) return nameOf(0, field / units) + " → " + nameOf(1, field % units);
      return (stage_ < layers_ ? "" : "δ ") + nameOf(layer, field);
    });
    const char* place = layer < layers_ ? "hidden" : "output";
    const Record facts{{"stage", layer == 0 ? "gradient" : place}, {"layer", layer}, {"outputs", outputKind()}};
    return DrillPart{
        start(), {stage_ < layers_ ? "drill.network.forward" : "drill.network.back", facts}, fields, answer};
  }

  [[nodiscard]] std::optional<List> redo(const std::vector<List>& earlier, Slip slip) const override {
    std::vector<Values> stages;
    for (Index stage = 0; stage < stage_; ++stage) {
      const Index back = stage_ - stage;
      stages.push_back(back <= earlier.size() ? numbersIn(earlier[earlier.size() - back]) : next(stages, Slip()));
    }
    return listOf(next(stages, slip));
  }

 private:
  /// The stage that follows these.
  [[nodiscard]] Values next(const std::vector<Values>& stages, Slip slip) const {
    const Index stage = stages.size();
    const Values& last = stages.empty() ? pass_.inputs : stages.back();
    if (stage < layers_) return forward(stage, last, slip);
    if (stage == layers_) return outputDeltas(last, slip);
    if (const Index layer = (2 * layers_) - stage; layer > 0) return hiddenDeltas(layer, stages[layer - 1], last, slip);
    Values gradient;
    for (const double input : pass_.inputs) {
      for (const double delta : last) gradient.push_back(input * delta);
    }
    return gradient;
  }

  [[nodiscard]] Values forward(Index layer, const Values& before, Slip slip) const {
    const Matrix& weights = pass_.weights[layer];
    Values values(weights.columns());
    for (Index unit = 0; unit < values.size(); ++unit) {
      values[unit] = slip == "no-intercept" ? 0 : weights[before.size()][unit];
      for (Index input = 0; input < before.size(); ++input) values[unit] += weights[input][unit] * before[input];
    }
    if (slip == "no-activation") return values;
    if (layer + 1 < layers_) {
      activate(pass_.activation, values);
    } else if (pass_.classCount > 0) {
      Values chances(pass_.classCount);
      softmax(values, chances);
      return values.size() == 1 ? Values{chances[1]} : chances;
    }
    return values;
  }

  [[nodiscard]] Values wanted() const {
    Values wanted(pass_.weights.back().columns());
    if (wanted.size() == 1) return {pass_.target};
    wanted[static_cast<Index>(pass_.target)] = 1;
    return wanted;
  }

  [[nodiscard]] Values outputDeltas(Values outputs, Slip slip) const {
    const Values targets = wanted();
    for (Index unit = 0; unit < outputs.size(); ++unit)
      outputs[unit] = (slip == "wrong-sign" ? -1 : 1) * (outputs[unit] - targets[unit]);
    return outputs;
  }

  [[nodiscard]] Values hiddenDeltas(Index layer, const Values& values, const Values& after, Slip slip) const {
    Values deltas(values.size());
    for (Index unit = 0; unit < deltas.size(); ++unit) {
      for (Index next = 0; next < after.size(); ++next) deltas[unit] += pass_.weights[layer][unit][next] * after[next];
      if (slip != "no-derivative") deltas[unit] *= derivativeOf(pass_.activation, values[unit]);
    }
    return deltas;
  }

  [[nodiscard]] const char* outputKind() const {
    if (pass_.classCount == 0) return "number";
    return pass_.classCount == 2 ? "sigmoid" : "softmax";
  }

  /// x1 for an input, a1 and b1 for units of the first two hidden layers, and o1 for an output.
  [[nodiscard]] std::string nameOf(Index layer, Index unit) const {
    const char hidden = static_cast<char>('a' + layer - 1);
    const char letter = layer == layers_ ? 'o' : hidden;
    return (layer == 0 ? 'x' : letter) + std::to_string(unit + 1);
  }

  [[nodiscard]] Message start() const {
    constexpr std::array activationNames{"tanh", "relu", "sigmoid"};
    List sums;
    for (Index layer = 0; layer < layers_; ++layer) {
      const Matrix& weights = pass_.weights[layer];
      const Index inputs = weights.rows() - 1;
      for (Index unit = 0; unit < weights.columns(); ++unit) {
        Formula sum;
        sum.add(Value(nameOf(layer + 1, unit) + ":"));
        for (Index input = 0; input < inputs; ++input)
          sum.add(weights[input][unit], "×", Value(nameOf(layer, input)), "+");
        sums.add(sum.add(weights[inputs][unit]));
      }
    }
    const auto named = [&](Index layer, const Values& values) {
      return listOf(values.size(),
                    [&](Index unit) { return Formula().add(Value(nameOf(layer, unit)), "=", values[unit]); });
    };
    return {"drill.network.start",
            {{"row", rowRef(pass_.row)},
             {"inputs", named(0, pass_.inputs)},
             {"wanted", named(layers_, wanted())},
             {"sums", sums},
             {"activation", activationNames.at(static_cast<Index>(pass_.activation))}}};
  }

  HandPass pass_;
  Index stage_;
  Index layers_;
};

}  // namespace

std::vector<std::unique_ptr<Drill>> stagesOf(HandPass pass) {
  constexpr Index mostUnits = 12;
  const auto round = [](double& number) { number = (std::round(100 * number) / 100) + 0.0; };
  Index units = pass.inputs.size();
  for (Matrix& weights : pass.weights) {
    units += weights.columns();
    for (double& weight : weights.cells()) round(weight);
  }
  if (units > mostUnits) throw Problem("problem.too-many-units", {{"count", units}, {"max", mostUnits}});
  for (double& input : pass.inputs) round(input);
  round(pass.target);
  std::vector<std::unique_ptr<Drill>> stages;
  for (Index stage = 0; stage <= 2 * pass.weights.size(); ++stage)
    stages.push_back(std::make_unique<Stage>(pass, stage));
  return stages;
}

}  // namespace plainfit
