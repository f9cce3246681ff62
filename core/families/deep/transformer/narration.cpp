#include "families/deep/transformer/narration.h"

#include <algorithm>
#include <cmath>

#include "families/deep/unit_formula.h"
#include "model/chances.h"

namespace plainfit::deep {
namespace {

/// A prompt on its way through the network.
struct Reading {
  const Writer* writer;
  const Decoder* decoder;
  Tokens tokens;
  Pass pass;

  [[nodiscard]] Index last() const { return tokens.size() - 1; }
  [[nodiscard]] Value told(Index place) const { return writer->corpus().told(tokens[place]); }
  /// A token's vector as it goes into a layer.
  [[nodiscard]] FloatView vectorAt(Index layer, Index place) const {
    return FloatView(pass.values[layer]).subspan(place * decoder->width(), decoder->width());
  }
};

/// exp(own) / (exp(…) + …) = share, with each score over a divisor unless that is 1.
Formula softmaxFormula(Numbers scores, Index own, double divisor = 1) {
  std::vector<double> divided(scores.size());
  std::vector<double> shares(scores.size());
  plainfit::addScaled(divided, 1 / divisor, scores);
  plainfit::softmax(divided, shares);
  Formula formula;
  // Nobody could work out such powers.
  if (scores.size() == 1 || !areAllWithin(divided, 300)) return formula.add(scores.size() == 1 ? 1 : shares[own]);
  const auto addPower = [&](Index each) {
    formula.add("exp", "(", scores[each]);
    if (divisor != 1) formula.add("/", divisor);
    formula.add(")");
  };
  addPower(own);
  return formula.add("/", "(").series(scores.size(), "+", addPower).add(")", "=", shares[own]);
}

Record embeddingTold(const Reading& reading, Index place) {
  const FloatView table = reading.writer->network().weightsOf(0);
  const Index width = reading.decoder->width();
  const double own = table[reading.tokens[place] * width];
  const double ofPlace = table[(reading.writer->corpus().answerCount + place) * width];
  return {{"token", reading.told(place)},
          {"place", place + 1},
          {"count", width},
          {"sum", Formula().add(own, "+", ofPlace, "=", own + ofPlace)},
          {"vector", listOf(reading.vectorAt(1, place))}};
}

Formula scoreFormula(const HeadPass& head, Index last, Index token) {
  const Numbers query = head.queries[last];
  Formula formula;
  formula.add("(").series(query.size(), "+",
                          [&](Index each) { formula.add(query[each], "×", head.keys[token][each]); });
  return formula.add(")", "/", "√", "(", query.size(), ")", "=", head.scores[last][token]);
}

Record mixTold(const Reading& reading, const HeadPass& head, Record facts) {
  const Numbers shares = head.shares[reading.last()];
  const Index most = firstLeading(shares);
  std::vector<double> mix(head.values.columns());
  for (Index token = 0; token < shares.size(); ++token) plainfit::addScaled(mix, shares[token], head.values[token]);
  Formula formula;
  formula.series(shares.size(), "+", [&](Index token) { formula.add(shares[token], "×", head.values[token][0]); });
  setField(facts, "token", reading.told(most));
  facts.append({{"place", most + 1}, {"share", shares[most]}, {"sum", formula.add("=", mix[0])}});
  return facts;
}

Steps tellHead(const Reading* reading, Index block, Index number) {
  const HeadPass head = reading->decoder->headIn(reading->pass, block, number);
  const Index last = reading->last();
  const auto about = [&](Index place, std::initializer_list<Field> others) {
    Record facts{{"block", block + 1}, {"head", number + 1}, {"token", reading->told(place)}};
    facts.append(others);
    return facts;
  };
  co_yield Step(Level::example, "step.transformer.query", [&] {
    const Index layer = Decoder::projectionOf(block);
    const Formula first = unitFormula(reading->vectorAt(layer, last), reading->writer->network().weightsOf(layer),
                                      number * head.queries.columns());
    return about(last, {{"count", head.queries.columns()}, {"sum", first}});
  });
  for (Index token = 0; token <= last; ++token) {
    co_yield Step(Level::detail, "step.transformer.score",
                  [&] { return about(token, {{"place", token + 1}, {"sum", scoreFormula(head, last, token)}}); });
  }
  for (Index token = 0; token <= last; ++token) {
    co_yield Step(Level::detail, "step.transformer.share", [&] {
      return about(token, {{"place", token + 1}, {"sum", softmaxFormula(head.scores[last], token)}});
    });
  }
  co_yield Step(Level::epoch, "step.transformer.mix", [&] { return mixTold(*reading, head, about(last, {})); });
}

Record drawTold(const Writer& writer, const Outlook& outlook, Index token) {
  const Index rank = static_cast<Index>(std::ranges::find(outlook.ranking, token) - outlook.ranking.begin());
  std::vector<double> ranked(outlook.ranking.size());
  std::ranges::transform(outlook.ranking, ranked.begin(), [&](Index each) { return outlook.scores[each]; });
  return {{"word", writer.corpus().told(token)},
          {"sum", writer.temperature() < 0.05 ? Formula().add(outlook.chances[token])
                                              : softmaxFormula(ranked, rank, writer.temperature())},
          {"next", writer.listed(outlook)},
          {"before", writer.corpus().told(outlook.before)}};
}

Steps tellPrediction(const Reading* reading, const Outlook* outlook) {
  const Writer& writer = *reading->writer;
  const Index last = reading->last();
  co_yield Step(Level::epoch, "step.transformer.tokens", [&] {
    return Record{{"count", last + 1}, {"tokens", listOf(last + 1, [&](Index place) { return reading->told(place); })}};
  });
  for (Index place = 0; place <= last; ++place)
    co_yield Step(Level::detail, "step.transformer.embedding", [&] { return embeddingTold(*reading, place); });
  for (Index block = 0; block < reading->decoder->blocks(); ++block) {
    for (Index head = 0; head < reading->decoder->heads(); ++head) co_yield tellHead(reading, block, head);
    co_yield Step(Level::example, "step.transformer.block", [&] {
      return Record{{"token", reading->told(last)},
                    {"vector", listOf(reading->vectorAt(Decoder::startOf(block + 1), last))}};
    });
  }
  const Index likeliest = outlook->ranking.front();
  co_yield Step(Level::example, "step.transformer.output", [&] {
    const Index layer = writer.network().layerCount() - 1;
    return Record{{"count", outlook->scores.size()},
                  {"word", writer.corpus().told(likeliest)},
                  {"sum", unitFormula(reading->vectorAt(layer, last), writer.network().weightsOf(layer), likeliest)}};
  });
  co_yield Step(Level::epoch, "step.transformer.chance", [&] { return drawTold(writer, *outlook, likeliest); });
}

}  // namespace

Steps tellWriting(Writer writer, Decoder decoder, std::vector<double> features) {
  List unknown;
  const Tokens prompt = writer.corpus().promptIn(features, &unknown);
  if (!unknown.empty())
    co_yield Step(Level::epoch, "step.transformer.unknown", [&] { return Record{{"tokens", unknown}}; });
  const Outlook first = writer.outlookAfter(prompt);
  const Reading reading{&writer, &decoder, first.before, passOf(writer.network(), first.before)};
  if (!std::isfinite(sum(first.scores))) co_return;
  co_yield tellPrediction(&reading, &first);
  Tokens written;
  for (Generator<Drawn> writing = writer.write(prompt); writing.next();) {
    const Drawn& drawn = writing.item();
    written.push_back(drawn.token);
    co_yield Step(Level::example, "step.gram.draw", [&] { return drawTold(writer, drawn.outlook, drawn.token); });
    co_yield Step();
  }
  co_yield Step(Level::epoch, "step.gram.wrote", [&] { return Record{{"text", writer.corpus().told(written)}}; });
}

}  // namespace plainfit::deep
