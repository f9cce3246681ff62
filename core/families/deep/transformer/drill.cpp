#include "families/deep/transformer/drill.h"

#include "model/chances.h"

namespace plainfit::deep {
namespace {

Values scoresOf(Numbers query, const Matrix& keys, Slip slip) {
  const double divisor = slip == "no-root-of-size" ? 1 : std::sqrt(static_cast<double>(query.size()));
  Values scores(keys.rows());
  for (Index token = 0; token < scores.size(); ++token) scores[token] = plainfit::dot(query, keys[token]) / divisor;
  return scores;
}

Values sharesOf(const Values& scores, Slip slip) {
  Values shares(scores.size());
  if (slip == "no-exponential")
    plainfit::addScaled(shares, sum(scores) == 0 ? 1 : 1 / sum(scores), scores);
  else
    plainfit::softmax(scores, shares);
  return shares;
}

Values mixOf(const Values& shares, const Matrix& vectors) {
  Values mix(vectors.columns());
  for (Index token = 0; token < shares.size(); ++token) plainfit::addScaled(mix, shares[token], vectors[token]);
  return mix;
}

}  // namespace

HandStages attentionByHand(HeadPass head, const List& tokens) {
  constexpr Index largestHead = 4;
  const Index size = head.keys.columns();
  if (size > largestHead || tokens.size() < 2) throw Problem("problem.no-attention-drill", {{"max", largestHead}});
  Matrix query = head.queries.slice(tokens.size() - 1, 1);
  for (Matrix* vectors : {&query, &head.keys, &head.values}) {
    for (double& number : vectors->cells()) number = toOneDecimal(number);
  }
  const auto work = [=](Index stage, const Values& before, Slip slip) {
    if (stage == 0) return scoresOf(query[0], head.keys, slip);
    return stage == 1 ? sharesOf(before, slip) : mixOf(before, slip == "keys-for-values" ? head.keys : head.values);
  };
  const List places =
      listOf(size, [](Index place) { return termRef("drill.attention.number", {{"place", place + 1}}); });
  return {
      .start = {"drill.attention.start", {{"token", tokens.back()}}},
      .tables = {tableOf("attention.query", query, {tokens.back()}), tableOf("attention.key", head.keys, tokens),
                 tableOf("attention.value", head.values, tokens)},
      .questions = {{"drill.attention.scores", {{"size", size}}}, {"drill.attention.shares"}, {"drill.attention.mix"}},
      .fields = {tokens, tokens, places},
      .work = work};
}

}  // namespace plainfit::deep
