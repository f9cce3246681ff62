#include <catch2/generators/catch_generators.hpp>

#include "client.h"
#include "families/neurons/layers.h"
#include "families/neurons/optimiser.h"

namespace plainfit::testing {

TEST_CASE("the backward pass gives the gradients that finite differences give") {
  const Activation activation = GENERATE(Activation::tanh, Activation::relu, Activation::sigmoid);
  const Index classCount = GENERATE(0, 2, 3);
  Random random(5);
  Layers layers(std::vector<Index>{3, 11, 2, classCount == 3 ? 3U : 1U}, activation, classCount, random);
  Matrix inputs(5, 3);
  for (double& input : inputs.cells()) input = random.normal();
  const std::vector<double> targets{0, 1, 1, 0, classCount == 3 ? 2.0 : 1.0};
  const std::vector<Index> examples = indexesBelow(5);
  Pass pass;
  const auto loss = [&] {
    layers.forward(inputs, examples, pass);
    return layers.loss(targets, examples, pass);
  };
  loss();
  std::vector<Matrix> gradient;
  layers.backpropagate(pass, gradient);

  constexpr double nudge = 1e-6;
  for (Index layer = 0; layer < gradient.size(); ++layer) {
    for (Index cell = 0; cell < gradient[layer].cells().size(); ++cell) {
      double& weight = layers.weights()[layer].cells()[cell];
      weight += nudge;
      const double above = loss();
      weight -= 2 * nudge;
      const double below = loss();
      weight += nudge;
      CHECK_THAT(gradient[layer].cells()[cell], near((above - below) / (2 * nudge), 1e-6));
    }
  }
}

TEST_CASE("each optimiser makes the two moves worked by hand") {
  const auto afterTwoUpdates = [](Optimiser optimiser) {
    std::vector<Matrix> weights{Matrix(2, 1)};
    std::ranges::fill(weights[0].cells(), 1.0);
    for (int update = 0; update < 2; ++update) {
      std::vector<Matrix> gradient{Matrix(2, 1)};
      std::ranges::fill(gradient[0].cells(), 8.0);
      optimiser.update(weights, gradient, 4);
    }
    return weights[0].column(0);
  };
  CHECK_THAT(afterTwoUpdates({Optimiser::Rule::sgd, 0.1, 0, 0})[0], near(0.6));
  CHECK_THAT(afterTwoUpdates({Optimiser::Rule::momentum, 0.1, 0, 0})[0], near(1 - 0.2 - 0.38));
  CHECK_THAT(afterTwoUpdates({Optimiser::Rule::adam, 0.1, 0, 0})[0], near(0.8, 1e-7));
  const std::vector<double> penalised = afterTwoUpdates({Optimiser::Rule::sgd, 0.1, 0, 1});
  CHECK_THAT(penalised[0], near(0.43));
  CHECK_THAT(penalised[1], near(0.6));
  CHECK(afterTwoUpdates({Optimiser::Rule::sgd, 0.1, 20, 0})[0] == 0);
}

TEST_CASE("with no hidden layer, XOR needs the product as an input") {
  const Json rows = R"([[0, 0, "off"], [0, 1, "on"], [1, 0, "on"], [1, 1, "off"]])";
  const auto accuracyWith = [&](const Json& params) {
    return resultOf(experimentOn(rows, "mlp-classifier", params))["metrics/train/accuracy"].number();
  };
  CHECK(accuracyWith(R"({"layers": []})") < 1);
  CHECK(accuracyWith(R"({"layers": [], "derived": ["products"]})") == 1);
  CHECK(accuracyWith(R"({"layers": [], "derived": ["products"], "muted": [2]})") < 1);
}

}  // namespace plainfit::testing
