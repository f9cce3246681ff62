#include "families/words/n_gram.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/formula.h"
#include "base/random.h"
#include "data/vocabulary.h"

namespace plainfit {
namespace {

using Words = std::vector<Index>;
constexpr Index boundary = 0;

/// How often each word has followed a run of words.
struct Followers {
  std::map<Index, double> counts;
  /// Of equally common ones, the one with the lowest number.
  Index commonest = 0;
  double most = 0;

  void add(Index word) {
    const double count = ++counts[word];
    if (count > most || (count == most && word < commonest)) commonest = word;
    most = std::max(most, count);
  }
};

class NGram final : public PredictingModel {
 public:
  explicit NGram(const Task& task)
      : data_(task.data), settings_(task.settings), seed_(task.seed), memory_(settings_.whole("n") - 1) {
    requireText(data_->table());
    vocabulary_.add(sentenceEnd);
  }

  Steps learn() override {
    constexpr Index mostWords = 200'000;
    for (Index example = 0; example < data_->train().size(); ++example) {
      std::vector<std::string> words = wordsIn(data_->table(), data_->train().features[example]);
      if (!words.empty() && words.back() != sentenceEnd) words.emplace_back(sentenceEnd);
      wordCount_ += words.size();
      if (wordCount_ > mostWords) throw Problem("problem.too-many-words", {{"max", mostWords}});
      const Value row = rowRef(data_->train().rows[example]);
      Words before = sentenceStart();
      for (const std::string& word : words) {
        const Index next = vocabulary_.add(word);
        for (auto first = before.begin(); first != before.end(); ++first) counts_[Words(first, before.end())].add(next);
        counts_[{}].add(next);
        co_yield Step(Level::detail, "step.gram.count", [&] {
          return Record{
              {"row", row}, {"before", told(before)}, {"word", told({next})}, {"count", counts_[before].counts[next]}};
        });
        moveOn(before, next);
      }
      co_yield Step(Level::example, "step.gram.row",
                    [&] { return Record{{"row", row}, {"count", vocabulary_.size() - 1}}; });
    }
    if (counts_.empty()) throw Problem("problem.needs-text");
    co_yield Step(Level::epoch, "step.gram.wrote", [&] { return Record{{"text", told(generate(sentenceStart()))}}; });
  }

  [[nodiscard]] Record learned() const override {
    return {{"words", wordCount_}, {"distinctWords", vocabulary_.size() - 1}, {"contexts", counts_.size()}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), 0);
    for (Index row = 0; row < features.rows() && !counts_.empty(); ++row) {
      predictions.values[row] = static_cast<double>(counts_.at(knownEndOf(contextOf(features[row]))).commonest);
    }
    return predictions;
  }

  [[nodiscard]] Value written(double answer) const override { return vocabulary_.word(static_cast<Index>(answer)); }

  [[nodiscard]] Steps explain(Query query) const override {
    if (counts_.empty()) co_return;
    Words before = contextOf(query.features);
    const Words generated = generate(before);
    for (const Index next : generated) {
      const Choices choices = choicesAfter(before);
      if (choices.before != before)
        co_yield Step(Level::example, "step.gram.back-off", [&] { return Record{{"before", told(choices.before)}}; });
      co_yield Step(Level::detail, "step.gram.choices", [&] {
        return Record{{"before", told(choices.before)},
                      {"words", listOf(choices.words, [&](Index word) { return told({word}); })},
                      {"counts", listOf(choices.counts)},
                      {"next", choicesListed(choices)}};
      });
      co_yield Step(Level::example, "step.gram.draw", [&] {
        return Record{{"word", told({next})},
                      {"sum", chanceFormula(choices, next)},
                      {"next", choicesListed(choices)},
                      {"before", told(choices.before)}};
      });
      moveOn(before, next);
    }
    co_yield Step(Level::epoch, "step.gram.wrote", [&] { return Record{{"text", told(generated)}}; });
  }

  [[nodiscard]] Record details(const Query& query) const override {
    if (counts_.empty()) return {};
    const Words before = contextOf(query.features);
    const Choices choices = choicesAfter(before);
    return {{"before", told(choices.before)},
            {"next", choicesListed(choices)},
            {"generated", listOf(generate(before), [&](Index word) { return vocabulary_.word(word); })}};
  }

 private:
  /// What may follow the longest known end of a run of words, commonest first.
  struct Choices {
    Words before;
    Words words;
    std::vector<double> counts;
    std::vector<double> chances;
  };

  [[nodiscard]] double temperature() const { return settings_.number("temperature"); }
  [[nodiscard]] Words sentenceStart() const { return memory_ > 0 ? Words{boundary} : Words(); }

  void moveOn(Words& before, Index next) const {
    if (next == boundary) before.clear();
    before.push_back(next);
    if (before.size() > memory_) before.erase(before.begin());
  }

  [[nodiscard]] Words contextOf(Numbers features) const {
    Words before = sentenceStart();
    for (const std::string& word : wordsIn(data_->table(), features))
      moveOn(before, vocabulary_.find(word).value_or(vocabulary_.size()));
    return before;
  }

  [[nodiscard]] Words knownEndOf(Words before) const {
    while (!counts_.contains(before)) before.erase(before.begin());
    return before;
  }

  [[nodiscard]] Choices choicesAfter(const Words& context) const {
    const Words before = knownEndOf(context);
    const std::map<Index, double>& followers = counts_.at(before).counts;
    Words words;
    std::vector<double> rarity;
    for (const auto& [word, count] : followers) {
      words.push_back(word);
      rarity.push_back(-count);
    }
    Choices choices{.before = before};
    for (const Index place : orderOf(rarity)) {
      choices.words.push_back(words[place]);
      choices.counts.push_back(-rarity[place]);
      const auto isFirst = static_cast<double>(choices.words.size() == 1);
      choices.chances.push_back(
          temperature() == 0 ? isFirst : std::pow(choices.counts.back() / choices.counts.front(), 1 / temperature()));
    }
    const double total = sum(choices.chances);
    for (double& chance : choices.chances) chance /= total;
    return choices;
  }

  [[nodiscard]] Words generate(Words before) const {
    Random random(seed_);
    Words generated;
    while (generated.size() < settings_.whole("length")) {
      const Choices choices = choicesAfter(before);
      generated.push_back(choices.words[random.weighted(choices.chances)]);
      moveOn(before, generated.back());
    }
    return generated;
  }

  /// The edge of a sentence is shown as a sign of its own, since a lone full stop is easily missed.
  [[nodiscard]] Value told(const Words& words) const {
    std::string text = words.empty() ? "…" : "";
    for (const Index word : words)
      text += (text.empty() ? "" : " ") + (word == boundary ? "¶" : vocabulary_.word(word));
    return labelRef(text);
  }

  [[nodiscard]] List choicesListed(const Choices& choices) const {
    return listOf(std::min<Index>(choices.words.size(), 10), [&](Index place) {
      return Record{{"word", vocabulary_.word(choices.words[place])},
                    {"count", choices.counts[place]},
                    {"chance", choices.chances[place]}};
    });
  }

  [[nodiscard]] Formula chanceFormula(const Choices& choices, Index word) const {
    const auto place = static_cast<Index>(std::ranges::find(choices.words, word) - choices.words.begin());
    Formula formula;
    if (temperature() < 0.05 || choices.words.size() == 1) return formula.add(choices.chances[place]);
    const auto addWeight = [&](Index each) {
      formula.add(choices.counts[each]);
      if (temperature() != 1) formula.add("^", 1 / temperature());
    };
    addWeight(place);
    return formula.add("/", "(").series(choices.words.size(), "+", addWeight).add(")", "=", choices.chances[place]);
  }

  const Dataset* data_;
  Settings settings_;
  std::uint64_t seed_;
  /// How many words it looks back.
  Index memory_;
  Index wordCount_ = 0;
  Vocabulary vocabulary_;
  std::map<Words, Followers> counts_;
};

}  // namespace

ModelDescription describeNGram() {
  return {
      .name = "n-gram",
      .view = "next-word",
      .input = InputKind::text,
      .seeded = true,
      .lazy = true,
      .plainest = true,
      .parameters = {Parameter::whole("n", 2, {1, 5}, {1, 5}), Parameter::number("temperature", 1, {0, 100}, {0, 2}),
                     Parameter::whole("length", 12, {1, 200}, {1, 50})},
      .steps = {"step.gram.count", "step.gram.row", "step.gram.wrote", "step.gram.back-off", "step.gram.choices",
                "step.gram.draw"},
      .create = create<NGram>};
}

}  // namespace plainfit
