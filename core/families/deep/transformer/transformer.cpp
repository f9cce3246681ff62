#include "families/deep/transformer/transformer.h"

#include <algorithm>

#include "families/deep/transformer/drill.h"
#include "families/deep/transformer/narration.h"

namespace plainfit::deep {
namespace {

List rowsIn(const Matrix& matrix) {
  return listOf(matrix.rows(), [&](Index row) { return listOf(matrix[row]); });
}

class Transformer final : public NetworkModel {
 public:
  Transformer(const Task& task, const std::shared_ptr<const Corpus>& corpus, const Decoder& decoder)
      : NetworkModel(task, corpus, decoder.network(corpus->answerCount, corpus->longest()),
                     {.updates = 500, .epochs = 8}),
        corpus_(corpus),
        decoder_(decoder) {}

  [[nodiscard]] std::unique_ptr<Model> checkpoint() const override {
    return isAfterEpoch() ? std::make_unique<Transformer>(*this) : nullptr;
  }

  [[nodiscard]] Record learned() const override {
    Record learned = lastLosses();
    learned.append({{"weightCount", network().weights().size()},
                    {"tokenCount", corpus_->targetCount},
                    {"vocabulary", listOf(corpus_->answerCount, [&](Index token) { return textOf(token); })},
                    {"layers", listOf(network().layerCount(), [&](Index layer) {
                       Record own = network().learnedBy(layer);
                       own.add({"type", Decoder::typeOf(layer)});
                       return own;
                     })}});
    return learned;
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), 0);
    for (Index row = 0; row < features.rows(); ++row)
      predictions.values[row] =
          static_cast<double>(writer().outlookAfter(corpus_->promptIn(features[row])).ranking.front());
    return predictions;
  }

  [[nodiscard]] Value written(double answer) const override { return textOf(static_cast<Index>(answer)); }
  [[nodiscard]] Steps explain(Query query) const override {
    return tellWriting(writer(), decoder_, std::move(query.features));
  }

  [[nodiscard]] Record details(const Query& query) const override {
    const Writer writing = writer();
    List unknown;
    const Tokens prompt = corpus_->promptIn(query.features, &unknown);
    const Outlook outlook = writing.outlookAfter(prompt);
    Tokens text = prompt;
    for (Generator<Drawn> drawing = writing.write(prompt); drawing.next();) text.push_back(drawing.item().token);
    const Flags isCopied = copiesIn(text, corpus_->trainingText(), corpus_->isByLetters() ? 60 : 12);
    const Index count = text.size() - prompt.size();
    return {{"before", corpus_->told(outlook.before)},
            {"next", writing.listed(outlook)},
            {"generated", listOf(count, [&](Index place) { return textOf(text[prompt.size() + place]); })},
            {"copied", listOf(count, [&](Index place) { return isCopied[prompt.size() + place].isSet; })},
            {"unknown", unknown}};
  }

  [[nodiscard]] Record insides(const Query& query) const override {
    const Tokens tokens = writer().outlookAfter(corpus_->promptIn(query.features)).before;
    const Pass pass = passOf(network(), tokens);
    const List heads = listOf(decoder_.blocks() * decoder_.heads(), [&](Index place) {
      const Index block = place / decoder_.heads();
      const Index number = place % decoder_.heads();
      const HeadPass head = decoder_.headIn(pass, block, number);
      return Record{{"block", block + 1},
                    {"head", number + 1},
                    {"queries", rowsIn(head.queries)},
                    {"keys", rowsIn(head.keys)},
                    {"values", rowsIn(head.values)},
                    {"scores", rowsIn(head.scores)},
                    {"shares", rowsIn(head.shares)}};
    });
    return {{"tokens", listOf(tokens, [&](Index token) { return textOf(token); })},
            {"embeddings", rowsOf(pass.values[1], decoder_.width())},
            {"heads", heads}};
  }

  [[nodiscard]] std::vector<std::unique_ptr<Drill>> passByHand() const override {
    const std::span<const Index> first = corpus_->tokensOf(0);
    const std::span<const Index> tokens = first.first(std::min<Index>(3, first.size()));
    return drillsFor(attentionByHand(decoder_.headIn(passOf(network(), tokens), 0, 0),
                                     listOf(tokens, [&](Index token) { return corpus_->told(token); })));
  }

 protected:
  [[nodiscard]] Steps tellStart() const override {
    co_yield Step(Level::epoch, "step.transformer.start", [&] {
      return Record{{"tokens", corpus_->targetCount},
                    {"kinds", corpus_->answerCount},
                    {"count", network().weights().size()},
                    {"held", corpus_->rows.size() - corpus_->trainingCount}};
    });
  }

 private:
  [[nodiscard]] Writer writer() const { return {network(), *corpus_, task()}; }
  [[nodiscard]] const std::string& textOf(Index token) const { return corpus_->vocabulary().word(token); }

  std::shared_ptr<const Corpus> corpus_;
  Decoder decoder_;
};

std::unique_ptr<Model> createTransformer(const Task& task) {
  return std::make_unique<Transformer>(task, std::make_shared<const Corpus>(task), Decoder(task.settings));
}

}  // namespace
}  // namespace plainfit::deep

// Not in the namespace `deep`, since every page needs it.
plainfit::ModelDescription plainfit::describeTransformer() {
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
