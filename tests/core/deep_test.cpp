#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "client.h"
#include "families/deep/adam.h"
#include "families/deep/cnn/architecture.h"
#include "families/deep/cnn/pictures.h"
#include "families/deep/transformer/decoder.h"
#include "families/deep/transformer/writer.h"
#include "model/registry.h"

namespace plainfit::testing {
namespace {

using namespace deep;

Floats drawn(Index count, Random& random, double limit = 1) {
  Floats numbers(count);
  drawEvenly(numbers, limit, random);
  return numbers;
}

/// Biases and gains too are drawn, so that none hides a fault by being 0 or 1.
Network withDrawnWeights(Network network, Random& random) {
  network.initialise(random);
  network.weights() = drawn(network.weights().size(), random, 0.6);
  return network;
}

/// How far the gradient lies from finite differences, as a share of its length: for the weights, or else the input.
double gradientError(Network& network, Pass& pass, const std::vector<Index>& targets, bool ofInput = false) {
  Floats rowWeights(targets.size(), 1);
  rowWeights.front() = 2.5;
  Floats delta;
  const auto loss = [&] {
    network.forward(pass);
    return crossEntropy(pass.values.back(), targets, rowWeights, delta);
  };
  loss();
  Floats gradient(network.weights().size());
  network.backward(pass, delta, gradient, ofInput);
  if (ofInput) gradient = pass.deltas.front();

  constexpr float nudge = 1e-3F;
  Floats& varied = ofInput ? pass.input() : network.weights();
  double errors = 0;
  double length = 0;
  for (Index place = 0; place < varied.size(); ++place) {
    const float own = varied[place];
    varied[place] = own + nudge;
    const double above = loss();
    varied[place] = own - nudge;
    const double slope = (above - loss()) / (2 * nudge);
    varied[place] = own;
    errors += square(slope - gradient[place]);
    length += square(slope);
  }
  REQUIRE(length > 0.01);
  return std::sqrt(errors / length);
}

Decoder decoderOf(const Json& params) {
  return Decoder(Settings(modelNamed("transformer").parameters, *params.value.as<Record>()));
}

}  // namespace

TEST_CASE("each layer's gradient is that of finite differences") {
  constexpr Shape maps{.width = 3, .height = 2, .channels = 5};
  struct Case {
    const char* name;
    SharedLayer layer;
    Index inputs;
    Index outputs;
  };
  const Case tried =
      GENERATE_COPY(Case{"dense", dense(7, 13, 1), 7, 13}, Case{"relu", relu(), 9, 9},
                    Case{"convolution", convolution(maps, 2), maps.size(), 12},
                    Case{"pooling", pooling(maps), maps.size(), maps.pooled().size()},
                    Case{"normalisation", normalisation(6), 6, 6}, Case{"attention", attention(2, 5), 30, 10});
  CAPTURE(tried.name);
  Random random(19);
  Network layers;
  layers.add(tried.layer);
  layers.add(dense(tried.outputs, 3, 1));
  Network network = withDrawnWeights(layers, random);
  Pass pass{.values = {drawn(5 * tried.inputs, random)}, .starts = {0, 3, 5}};
  CHECK(gradientError(network, pass, {0, 2, 1, 1, 0}) < 3e-3);
  CHECK(gradientError(network, pass, {0, 2, 1, 1, 0}, true) < 3e-3);
}

TEST_CASE("the gradients of both whole networks are those of finite differences") {
  Random random(20);
  const Json layers = R"([{"type": "convolution", "filters": 4}, {"type": "relu"}, {"type": "pooling"},
                          {"type": "convolution", "filters": 2}, {"type": "dense", "units": 5}, {"type": "relu"}])";
  Network cnn = withDrawnWeights(Architecture(layers.value, {.width = 5, .height = 3}, 3).network(), random);
  Pass pictures{.values = {drawn(30, random)}};
  CHECK(gradientError(cnn, pictures, {2, 0}) < 3e-3);

  Network transformer =
      withDrawnWeights(decoderOf(R"({"blocks": 2, "heads": 2, "headSize": 2})").network(5, 3), random);
  Pass sentences{.values = {{0, 3, 3, 0, 4}}, .starts = {0, 3, 5}};
  CHECK(gradientError(transformer, sentences, {3, 3, 1, 4, 2}) < 3e-3);
}

TEST_CASE("a convolution and a pooling give what a hand calculation gives") {
  Network network;
  network.add(convolution({.width = 3, .height = 3}, 1));
  network.add(pooling({.width = 3, .height = 3}));
  // Twice the cell to the right, minus the cell above, plus 10.
  network.weights() = {0, -1, 0, 0, 0, 2, 0, 0, 0, 10};
  Pass pass{.values = {{1, 2, 3, 4, 5, 6, 7, 8, 9}}};
  network.forward(pass);
  CHECK(pass.values[1] == Floats{14, 16, 10, 19, 20, 7, 22, 23, 4});
  CHECK(pass.values[2] == Floats{20, 10, 23, 4});
}

TEST_CASE("a token's scores depend on no later token, and on no other sentence") {
  Random random(21);
  const Network network =
      withDrawnWeights(decoderOf(R"({"blocks": 2, "heads": 2, "headSize": 3})").network(6, 4), random);
  Pass both{.values = {{0, 5, 0, 2, 1, 4}}, .starts = {0, 2, 6}};
  network.forward(both);
  const Floats alone = passOf(network, Tokens{0, 2}).values.back();
  CHECK(Floats(both.values.back().begin() + 12, both.values.back().begin() + 24) == alone);
}

TEST_CASE("Adam's first move is the rate, against the gradient's sign") {
  Floats weights{1, 1, 1};
  Adam().update(weights, {30, -0.002F, 0}, 4, 0.25);
  CHECK_THAT(weights[0], near(0.75, 1e-4));
  CHECK_THAT(weights[1], near(1.25, 1e-4));
  CHECK(weights[2] == 1);
}

TEST_CASE("a moved copy is shifted and turned") {
  const Floats picture{1, 2, 3, 4, 5, 6, 7, 8, 9};
  const auto moved = [&](Movement movement) {
    Floats copy;
    addMoved(copy, picture, {.width = 3, .height = 3}, movement);
    for (float& grey : copy) grey = std::round(100 * grey) / 100;
    return copy;
  };
  CHECK(moved({.across = 1}) == Floats{0, 1, 2, 0, 4, 5, 0, 7, 8});
  CHECK(moved({.down = -0.5}) == Floats{2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 3.5, 4, 4.5});
  CHECK(moved({.angle = std::numbers::pi / 2}) == Floats{7, 4, 1, 8, 5, 2, 9, 6, 3});
  CHECK(moved({.across = 32, .down = -32}) == Floats(9));
}

TEST_CASE("a copy is a whole sentence of the training text, or a long run of it") {
  const Tokens training{0, 1, 2, 3, 0, 4, 5, 6, 7, 8, 0};
  const auto marked = [&](const Tokens& text) {
    std::string signs;
    for (const Flag flag : copiesIn(text, training, 4)) signs += flag ? 'x' : '.';
    return signs;
  };
  CHECK(marked({0, 1, 2, 0, 1, 2, 3, 0, 1, 2}) == "....xxxx..");
  CHECK(marked({0, 1, 5, 6, 7, 8, 2, 0}) == "..xxxx..");
}

}  // namespace plainfit::testing
