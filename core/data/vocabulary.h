#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/matrix.h"
#include "data/table.h"

namespace plainfit {

/// The core takes text already split: words in lower case with a space between them, and this for a sentence's end.
constexpr const char* sentenceEnd = ".";

/// Throws a Problem unless some feature is text.
void requireText(const Table& table);

/// The words of all of a row's text features, with an end of sentence between one feature's and the next's.
std::vector<std::string> wordsIn(const Table& table, Numbers features);

/// The same one by one, with no copies.
void forEachWord(const Table& table, Numbers features, FunctionRef<void(std::string_view)> take);

/// Numbers words in the order in which they are met.
class Vocabulary {
 public:
  Index add(std::string_view word);
  [[nodiscard]] std::optional<Index> find(std::string_view word) const;
  [[nodiscard]] const std::string& word(Index number) const { return words_[number]; }
  [[nodiscard]] Index size() const { return words_.size(); }

 private:
  std::unordered_map<std::string, Index> numbers_;
  std::vector<std::string> words_;
};

}  // namespace plainfit
