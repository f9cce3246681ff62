#include "families/bayes/text.h"

#include <algorithm>

#include "base/formula.h"
#include "data/vocabulary.h"
#include "families/bayes/evidence.h"
#include "families/bayes/log_chances.h"
#include "model/chances.h"
#include "model/narration.h"

namespace plainfit {
namespace {

class TextBayes final : public PredictingModel {
 public:
  explicit TextBayes(const Task& task)
      : data_(task.data),
        alpha_(task.settings.number("alpha")),
        rowCounts_(data_->classCount()),
        wordTotals_(rowCounts_),
        counts_(0, rowCounts_.size()) {
    requireText(data_->table());
    for (const double target : data_->train().targets)
      rowCounts_[static_cast<Index>(target)] += data_->weightOf(target);
  }

  Steps learn() override {
    co_yield tellClassWeights(data_);

    const Examples& train = data_->train();
    for (Index each = 0; each < rowCounts_.size(); ++each) {
      co_yield Step(Level::epoch, "step.bayes.prior", [&] {
        return Record{{"class", nameOf(each)},
                      {"sum", Formula().add(rowCounts_[each], "/", train.size(), "=", priorOf(each))}};
      });
    }
    for (Index example = 0; example < train.size(); ++example) {
      const auto each = static_cast<Index>(train.targets[example]);
      forEachWord(data_->table(), train.features[example], [&](std::string_view word) {
        if (word != sentenceEnd) count(word, each);
      });
      logChances_.reset();
      co_yield Step(Level::example, "step.words.count", [&] {
        return Record{{"row", rowRef(train.rows[example])},
                      {"class", nameOf(each)},
                      {"words", listOf(wordsOf(train.features[example]), labelRef)},
                      {"total", wordTotals_[each]}};
      });
    }
    co_yield Step(Level::epoch, "step.words.known", [&] { return Record{{"count", vocabulary_.size()}}; });
  }

  [[nodiscard]] Record learned() const override {
    const std::vector<Index> words = indexesBelow(vocabulary_.size());
    return {{"classes", data_->classes()},
            {"priors", listOf(rowCounts_.size(), [&](Index each) { return priorOf(each); })},
            {"words", listOf(words, [&](Index word) { return vocabulary_.word(word); })},
            {"counts", listOf(words, [&](Index word) { return listOf(counts_[word]); })}};
  }

  [[nodiscard]] Record snapshot() const override {
    constexpr Index mostOfAClass = 6;
    std::vector<double> weakness(vocabulary_.size());
    for (Index word = 0; word < vocabulary_.size(); ++word) weakness[word] = -pullOf(word).times;
    std::vector<Index> taken(rowCounts_.size());
    List strongest;
    for (const Index word : orderOf(weakness)) {
      if (taken[pullOf(word).towards]++ < mostOfAClass) strongest.add(pullTold(vocabulary_.word(word)));
    }
    return {{"strongest", strongest}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Matrix scores(features.rows(), rowCounts_.size());
    for (Index row = 0; row < features.rows(); ++row)
      logChances().writeScores(knownWordsOf(features[row]), scores[row]);
    return predictionsFrom(scores, rowCounts_.size());
  }

  [[nodiscard]] Steps explain(Query query) const override {
    const std::vector<std::string> words = wordsOf(query.features);
    co_yield Step(Level::example, "step.words.query", [&] { return Record{{"words", listOf(words, labelRef)}}; });
    for (const std::string& word : words) {
      const std::optional<Index> number = vocabulary_.find(word);
      if (!number) co_yield Step(Level::example, "step.words.unseen", [&] { return Record{{"word", labelRef(word)}}; });
      for (Index each = 0; number && each < rowCounts_.size(); ++each) {
        co_yield Step(Level::detail, "step.words.chance", [&] {
          const Formula sum = Formula().add("(", counts_[*number][each], "+", alpha_, ")", "/", "(", wordTotals_[each],
                                            "+", alpha_, "×", vocabulary_.size(), ")", "=", chanceOf(*number, each));
          return Record{{"word", labelRef(word)}, {"class", nameOf(each)}, {"sum", sum}};
        });
      }
    }
    co_yield tellEvidence(data_, logChances().factorsOf(knownWordsOf(query.features)));
  }

  [[nodiscard]] Record details(const Query& query) const override {
    return {{"pulls", listOf(wordsOf(query.features), [&](const std::string& word) { return pullTold(word); })}};
  }

 private:
  /// The class in which a word is likeliest, and how many times likelier it is there than in the next.
  struct Pull {
    Index towards = 0;
    double times = 1;
  };

  [[nodiscard]] Value nameOf(Index each) const { return data_->told(static_cast<double>(each)); }
  [[nodiscard]] double priorOf(Index each) const { return rowCounts_[each] / sum(rowCounts_); }
  [[nodiscard]] double chanceOf(Index word, Index each) const {
    return (counts_[word][each] + alpha_) / (wordTotals_[each] + (alpha_ * static_cast<double>(vocabulary_.size())));
  }

  [[nodiscard]] std::vector<std::string> wordsOf(Numbers features) const {
    std::vector<std::string> words = wordsIn(data_->table(), features);
    std::erase(words, sentenceEnd);
    return words;
  }

  void count(std::string_view word, Index each) {
    constexpr Index mostCounts = 2'000'000;
    const Index number = vocabulary_.add(word);
    if (vocabulary_.size() * rowCounts_.size() > mostCounts)
      throw Problem("problem.too-many-words", {{"max", mostCounts / rowCounts_.size()}});
    if (number == counts_.rows()) counts_.reshape(vocabulary_.size(), rowCounts_.size());
    const double weight = data_->weightOf(static_cast<double>(each));
    counts_[number][each] += weight;
    wordTotals_[each] += weight;
  }

  [[nodiscard]] Pull pullOf(Index word) const {
    Pull pull;
    double next = 0;
    for (Index each = 1; each < rowCounts_.size(); ++each) {
      next = std::max(next, std::min(chanceOf(word, each), chanceOf(word, pull.towards)));
      if (chanceOf(word, each) > chanceOf(word, pull.towards)) pull.towards = each;
    }
    if (next > 0) pull.times = chanceOf(word, pull.towards) / next;
    return pull;
  }

  [[nodiscard]] Record pullTold(const std::string& word) const {
    const std::optional<Index> number = vocabulary_.find(word);
    if (!number) return {{"word", word}};
    const Pull pull = pullOf(*number);
    return {{"word", word}, {"towards", data_->written(static_cast<double>(pull.towards))}, {"times", pull.times}};
  }

  [[nodiscard]] const LogChances& logChances() const {
    if (logChances_) return *logChances_;
    Matrix chances = counts_;
    for (Index word = 0; word < chances.rows(); ++word) {
      for (Index each = 0; each < chances.columns(); ++each) chances[word][each] = chanceOf(word, each);
    }
    return logChances_.emplace(std::move(chances), [&](Index each) { return priorOf(each); });
  }

  [[nodiscard]] std::vector<Index> knownWordsOf(Numbers features) const {
    constexpr Index usualLength = 32;
    std::vector<Index> known;
    known.reserve(usualLength);
    forEachWord(data_->table(), features, [&](std::string_view word) {
      if (const auto number = vocabulary_.find(word)) known.push_back(*number);
    });
    return known;
  }

  const Dataset* data_;
  double alpha_;
  std::vector<double> rowCounts_;
  std::vector<double> wordTotals_;
  Vocabulary vocabulary_;
  /// A row for each word and a column for each class.
  Matrix counts_;
  /// Worked out when they are first needed after a count.
  mutable std::optional<LogChances> logChances_;
};

}  // namespace

ModelDescription describeTextBayes() {
  return {.name = "text-naive-bayes",
          .view = "pulls",
          .input = InputKind::text,
          .target = TargetKind::classes,
          .lazy = true,
          .givesChances = true,
          .weighsClasses = true,
          .plainest = true,
          .parameters = {Parameter::rate("alpha", 1, {1e-10, 1e6}, {0.01, 10})},
          .steps = {"step.bayes.prior", "step.words.count", "step.words.known", "step.words.query", "step.words.unseen",
                    "step.words.chance", "step.bayes.product", "step.bayes.log-sum", "step.chance", "step.likeliest",
                    "step.too-far"},
          .create = create<TextBayes>};
}

}  // namespace plainfit
