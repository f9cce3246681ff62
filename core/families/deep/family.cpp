// The descriptions stay outside the namespace `deep`, since every page needs them.
#include "families/deep/cnn/cnn.h"
#include "families/deep/transformer/transformer.h"
#include "families/families.h"

namespace plainfit {
namespace {

ModelDescription describeCnn() {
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

ModelDescription describeTransformer() {
  return {.name = "transformer",
          .view = "attention",
          .input = InputKind::text,
          .seeded = true,
          .lazy = true,
          .hasDrill = true,
          .parameters = {Parameter::choice("tokens", {"words", "letters"}),
                         Parameter::number("temperature", 1, {0, 100}, {0, 2}).usedAfterLearning(),
                         Parameter::whole("length", 12, {1, 200}, {1, 50}).usedAfterLearning(),
                         Parameter::whole("epochs", {}, {0, 10000}, {0, 400}),
                         Parameter::whole("blocks", 1, {1, 4}, {1, 4}).rarelyNeeded(),
                         Parameter::whole("heads", 4, {1, 8}, {1, 8}).rarelyNeeded(),
                         Parameter::whole("headSize", 8, {2, 32}, {2, 32}).rarelyNeeded(),
                         Parameter::whole("context", 64, {1, 128}, {1, 64}).rarelyNeeded(),
                         Parameter::number("heldOut", 0.1, {0, 0.5}, {0, 0.5}).rarelyNeeded(),
                         Parameter::rate("learningRate", 0.005, {1e-12, 1e3}, {1e-4, 1}).rarelyNeeded(),
                         Parameter::whole("batchSize", 8, {0, 1e6}, {0, 64}).rarelyNeeded(),
                         Parameter::whole("draw", 1, {1, 1e9}, {1, 20}).setInPicture(false).usedAfterLearning()},
          .steps = {"step.transformer.start", "step.network.batch", "step.network.epoch", "step.diverged",
                    "step.transformer.unknown", "step.transformer.tokens", "step.transformer.embedding",
                    "step.transformer.query", "step.transformer.score", "step.transformer.share",
                    "step.transformer.mix", "step.transformer.block", "step.transformer.output",
                    "step.transformer.chance", "step.gram.draw", "step.gram.wrote"},
          .create = deep::createTransformer};
}

}  // namespace

Family deepFamily() {
  return {.name = "deep",
          .models = {describeCnn(), describeTransformer()},
          .mistakes = {"flipped-filter", "size-for-relu", "mean-for-largest", "no-root-of-size", "no-exponential",
                       "keys-for-values"}};
}

}  // namespace plainfit
