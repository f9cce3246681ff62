#include "data/vocabulary.h"

#include <algorithm>

#include "base/message.h"

namespace plainfit {

void requireText(const Table& table) {
  if (std::ranges::count(table.features, ColumnType::text, &Column::type) == 0) throw Problem("problem.needs-text");
}

void forEachWord(const Table& table, Numbers features, FunctionRef<void(std::string_view)> take) {
  std::string_view last = sentenceEnd;
  for (Index feature = 0; feature < features.size(); ++feature) {
    const Column& column = table.features[feature];
    if (column.type != ColumnType::text || isMissing(features[feature])) continue;
    const auto* cell = column.labels[static_cast<Index>(features[feature])].as<std::string>();
    if (cell == nullptr) continue;
    if (last != sentenceEnd) take(last = sentenceEnd);
    const std::string_view text = *cell;
    for (Index first = 0, end = 0; first < text.size(); first = ++end) {
      while (end < text.size() && text[end] != ' ') ++end;
      if (end > first) take(last = text.substr(first, end - first));
    }
  }
}

std::vector<std::string> wordsIn(const Table& table, Numbers features) {
  std::vector<std::string> words;
  forEachWord(table, features, [&](std::string_view word) { words.emplace_back(word); });
  return words;
}

Index Vocabulary::add(std::string_view word) {
  const auto [entry, isNew] = numbers_.try_emplace(std::string(word), words_.size());
  if (isNew) words_.emplace_back(word);
  return entry->second;
}

std::optional<Index> Vocabulary::find(std::string_view word) const {
  const auto found = numbers_.find(std::string(word));
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace plainfit
