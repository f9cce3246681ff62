#include "families/deep/transformer/corpus.h"

#include <algorithm>
#include <map>

namespace plainfit::deep {
namespace {

void addLetters(std::vector<std::string>& tokens, const std::string& word) {
  for (const char byte : word) {
    const bool goesOn = (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
    if (!goesOn) tokens.emplace_back();
    // The point inside a number must not end the sentence, so it becomes a sign that looks the same.
    tokens.back() += byte == '.' ? std::string("\u2024") : std::string(1, byte);
  }
}

}  // namespace

Corpus::Corpus(const Task& task) : table_(&task.data->table()), isByLetters_(task.settings.is("tokens", "letters")) {
  constexpr Index mostKinds = 8000;
  requireText(*table_);
  vocabulary_.add(sentenceEnd);
  std::vector<Sentence> training = sentencesIn(task.data->train());
  if (training.empty()) throw Problem("problem.needs-text");
  std::vector<Sentence> validation = sentencesIn(task.data->validation());
  if (vocabulary_.size() > mostKinds)
    throw Problem("problem.too-many-kinds", {{"count", vocabulary_.size()}, {"max", mostKinds}});
  if (validation.empty()) validation = holdOut(training, task.settings.number("heldOut"), Random(task.seed));
  addSentences(training, task.settings.whole("context"));
  trainingCount = pieces_.size();
  targetCount = text_.size() - 1;
  answerCount = vocabulary_.size();
  addSentences(validation, longest_);
}

std::vector<std::string> Corpus::tokensIn(Numbers features) const {
  std::vector<std::string> words = wordsIn(*table_, features);
  if (!isByLetters_) return words;
  std::vector<std::string> letters;
  for (const std::string& word : words) {
    if (word == sentenceEnd) {
      letters.push_back(word);
      continue;
    }
    if (!letters.empty() && letters.back() != sentenceEnd) letters.emplace_back(" ");
    addLetters(letters, word);
  }
  return letters;
}

std::vector<Corpus::Sentence> Corpus::sentencesIn(const Examples& examples) {
  constexpr Index mostTokens = 200'000;
  std::vector<Sentence> sentences;
  Index count = 0;
  for (Index example = 0; example < examples.size(); ++example) {
    bool isOpen = false;
    for (const std::string& text : tokensIn(examples.features[example])) {
      if (++count > mostTokens) throw Problem("problem.too-many-tokens", {{"max", mostTokens}});
      const Index token = vocabulary_.add(text);
      if (!isOpen && token != boundary) sentences.push_back({.row = examples.rows[example]});
      isOpen = token != boundary;
      if (isOpen) sentences.back().tokens.push_back(token);
    }
  }
  return sentences;
}

std::vector<Corpus::Sentence> Corpus::holdOut(std::vector<Sentence>& sentences, double share, Random random) {
  constexpr Index fewestDifferent = 20;
  std::map<Tokens, Index> numbers;
  for (const Sentence& sentence : sentences) numbers.try_emplace(sentence.tokens, numbers.size());
  if (numbers.size() < fewestDifferent) return {};
  std::vector<Index> ranks = indexesBelow(numbers.size());
  random.shuffle(ranks);
  const auto count = static_cast<Index>((share * static_cast<double>(ranks.size())) + 1e-9);
  std::vector<Sentence> kept;
  std::vector<Sentence> held;
  for (Sentence& sentence : sentences)
    (ranks[numbers[sentence.tokens]] < count ? held : kept).push_back(std::move(sentence));
  sentences = std::move(kept);
  return held;
}

void Corpus::addSentences(const std::vector<Sentence>& sentences, Index context) {
  for (const Sentence& sentence : sentences) {
    const Index start = text_.size() - 1;
    text_.insert(text_.end(), sentence.tokens.begin(), sentence.tokens.end());
    for (Index first = start; first < text_.size(); first += context) {
      pieces_.push_back({first, std::min(context, text_.size() - first)});
      rows.push_back(sentence.row);
      longest_ = std::max(longest_, pieces_.back().count);
    }
    text_.push_back(boundary);
  }
}

std::span<const Index> Corpus::tokensOf(Index example) const {
  return std::span(text_).subspan(pieces_[example].first, pieces_[example].count);
}

void Corpus::addTo(Batch& batch, Index example, Random* /*random*/) const {
  const auto [first, count] = pieces_[example];
  for (Index place = first; place < first + count; ++place) {
    batch.pass.input().push_back(static_cast<float>(text_[place]));
    batch.targets.push_back(text_[place + 1]);
    batch.weights.push_back(1);
  }
}

Tokens Corpus::promptIn(Numbers features, List* unknown) const {
  std::vector<std::string> texts = tokensIn(features);
  const Value last = table_->features.back().written(features.back());
  const bool endsInSpace = last.as<std::string>() != nullptr && last.as<std::string>()->ends_with(' ');
  if (isByLetters_ && endsInSpace && !texts.empty() && texts.back() != sentenceEnd) texts.emplace_back(" ");
  Tokens prompt{boundary};
  for (const std::string& text : texts) {
    const std::optional<Index> token = vocabulary_.find(text);
    if (token == boundary) prompt.clear();
    if (token)
      prompt.push_back(*token);
    else if (unknown != nullptr)
      unknown->add(labelRef(text));
  }
  return prompt;
}

Value Corpus::told(Index token) const {
  const std::string& text = vocabulary_.word(token);
  if (token == boundary) return labelRef("¶");
  return labelRef(text == " " ? "␣" : text);
}

Value Corpus::told(std::span<const Index> tokens) const {
  std::string text;
  for (const Index token : tokens) {
    if (!text.empty() && !isByLetters_) text += ' ';
    text += token == boundary ? "¶" : vocabulary_.word(token);
  }
  return labelRef(text);
}

}  // namespace plainfit::deep
