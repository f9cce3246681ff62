#include "families/deep/transformer/writer.h"

#include <algorithm>
#include <cmath>

#include "families/deep/transformer/decoder.h"
#include "model/chances.h"

namespace plainfit::deep {

Outlook Writer::outlookAfter(Tokens before) const {
  before.erase(before.begin(), before.end() - static_cast<std::ptrdiff_t>(std::min(before.size(), corpus_->longest())));
  const Pass pass = passOf(*network_, before);
  const FloatView scores = FloatView(pass.values.back()).last(corpus_->answerCount);
  Outlook outlook{.before = std::move(before),
                  .scores = {scores.begin(), scores.end()},
                  .chances = std::vector<double>(scores.size())};
  std::vector<double> keys(scores.size());
  plainfit::addScaled(keys, -1, outlook.scores);
  outlook.ranking = orderOf(keys);
  if (temperature() < 1e-6 || !std::isfinite(sum(keys))) {
    outlook.chances[outlook.ranking.front()] = 1;
    return outlook;
  }
  for (double& key : keys) key /= -temperature();
  plainfit::softmax(keys, outlook.chances);
  return outlook;
}

List Writer::listed(const Outlook& outlook) const {
  return listOf(std::min<Index>(outlook.ranking.size(), 10), [&](Index place) {
    const Index token = outlook.ranking[place];
    return Record{{"word", corpus_->vocabulary().word(token)}, {"chance", outlook.chances[token]}};
  });
}

Generator<Drawn> Writer::write(Tokens prompt) const {
  constexpr Index mostLettersInWord = 10;
  const Settings& settings = task_->presentSettings();
  Random random(task_->seed + (static_cast<std::uint64_t>(settings.whole("draw") - 1) << 32U));
  const Index length = settings.whole("length");
  Index words = 0;
  for (Index count = 0; words < length && count < mostLettersInWord * length; ++count) {
    Drawn drawn{.outlook = outlookAfter(prompt)};
    drawn.token = random.weighted(drawn.outlook.chances);
    co_yield drawn;
    if (drawn.token == boundary) prompt.clear();
    prompt.push_back(drawn.token);
    words +=
        !corpus_->isByLetters() || drawn.token == boundary || corpus_->vocabulary().word(drawn.token) == " " ? 1 : 0;
  }
}

Flags copiesIn(std::span<const Index> text, std::span<const Index> training, Index longRun) {
  Flags isCopied(text.size());
  const auto markIfFound = [&](Index first, Index count) {
    if (!std::ranges::search(training, text.subspan(first, count)).empty()) std::fill_n(&isCopied[first], count, true);
  };
  Index start = 0;
  for (Index place = 1; place < text.size(); ++place) {
    if (place - start >= longRun) markIfFound(place + 1 - longRun, longRun);
    if (text[place] != boundary) continue;
    // The boundary before it belongs to the sentence before.
    const Flag before = isCopied[start];
    markIfFound(start, place + 1 - start);
    isCopied[start] = before;
    start = place;
  }
  return isCopied;
}

}  // namespace plainfit::deep
