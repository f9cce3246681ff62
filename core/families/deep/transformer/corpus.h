#pragma once

#include <string>
#include <vector>

#include "data/vocabulary.h"
#include "families/deep/training.h"

namespace plainfit::deep {

using Tokens = std::vector<Index>;
/// The token for the start and the end of a sentence.
constexpr Index boundary = 0;

/// The table's sentences as tokens: words, or letters with a space between words.
///
/// An example is a sentence with a boundary before it, or a piece of `context` tokens of a longer one. Each token's
/// target is the token after it. For validation it takes the validation rows. Without any, and with at least 20
/// different sentences, it draws the share `heldOut` of those, each with all its repeats.
class Corpus final : public ExampleSource {
 public:
  /// Throws a Problem if there is no text, or too much.
  explicit Corpus(const Task& task);
  void addTo(Batch& batch, Index example, Random* random) const override;

  [[nodiscard]] bool isByLetters() const { return isByLetters_; }
  [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }
  /// The most tokens that an example has.
  [[nodiscard]] Index longest() const { return longest_; }
  [[nodiscard]] std::span<const Index> tokensOf(Index example) const;
  /// All training sentences, with a boundary before and after each.
  [[nodiscard]] std::span<const Index> trainingText() const { return std::span(text_).first(targetCount + 1); }

  /// A query's last sentence, from its boundary on. Tokens that the text does not have go to `unknown` instead.
  Tokens promptIn(Numbers features, List* unknown = nullptr) const;
  /// As a message's argument: one token, and some as running text.
  [[nodiscard]] Value told(Index token) const;
  [[nodiscard]] Value told(std::span<const Index> tokens) const;

 private:
  struct Sentence {
    Tokens tokens;
    Index row = 0;
  };
  struct Piece {
    Index first = 0;
    Index count = 0;
  };

  [[nodiscard]] std::vector<std::string> tokensIn(Numbers features) const;
  std::vector<Sentence> sentencesIn(const Examples& examples);
  static std::vector<Sentence> holdOut(std::vector<Sentence>& sentences, double share, Random random);
  void addSentences(const std::vector<Sentence>& sentences, Index context);

  const Table* table_;
  bool isByLetters_;
  Vocabulary vocabulary_;
  Tokens text_{boundary};
  std::vector<Piece> pieces_;
  Index longest_ = 0;
};

}  // namespace plainfit::deep
