#include "data/vocabulary.h"

#include <algorithm>

#include "base/message.h"

namespace plainfit {

void requireText(const Table& table) {
  if (std::ranges::count(table.features, ColumnType::text, &Column::type) == 0) throw Problem("problem.needs-text");
}

std::vector<std::string> wordsIn(const Table& table, Numbers features) {
  std::vector<std::string> words;
  for (Index feature = 0; feature < features.size(); ++feature) {
    const Value cell = table.features[feature].written(features[feature]);
    const auto* text = cell.as<std::string>();
    if (text == nullptr || table.features[feature].type != ColumnType::text) continue;
    if (!words.empty() && words.back() != sentenceEnd) words.emplace_back(sentenceEnd);
    for (Index first = 0; first < text->size();) {
      const Index end = std::min(text->find(' ', first), text->size());
      if (end > first) words.push_back(text->substr(first, end - first));
      first = end + 1;
    }
  }
  return words;
}

Index Vocabulary::add(const std::string& word) {
  const auto [entry, isNew] = numbers_.try_emplace(word, words_.size());
  if (isNew) words_.push_back(word);
  return entry->second;
}

std::optional<Index> Vocabulary::find(const std::string& word) const {
  const auto found = numbers_.find(word);
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace plainfit
