#include "exercises/question.h"

#include <algorithm>

#include "base/random.h"

namespace plainfit {

void Marking::scoreByParts() {
  const auto wrong = static_cast<double>(std::ranges::count(parts, Value("incorrect")));
  score = parts.empty() ? 0 : 1 - (wrong / static_cast<double>(parts.size()));
}

void Marking::comparePlaces(const List& answer, const List& key) {
  isComplete = fillsEachPlace(answer, key.size());
  for (Index place = 0; isComplete && place < key.size(); ++place) addPart(answer[place] == key[place]);
  scoreByParts();
}

bool fillsEachPlace(const List& answer, Index count) {
  return answer.size() == count && std::ranges::count(answer, Value()) == 0;
}

List shuffledPlaces(Index count, std::uint64_t seed) {
  std::vector<Index> places = indexesBelow(count);
  Random(seed).shuffle(places);
  return listOf(places);
}

void Question::requireCaught(const Node& exercise, const std::vector<std::string>& harmful) {
  for (const Node& mistake : exercise["catches"].items()) {
    if (std::ranges::count(harmful, mistake.text()) == 0)
      noteFlaw({"problem.not-caught", {{"mistake", labelRef(mistake.text())}}});
  }
}

bool advance(Job& job, std::optional<Message>& problem) {
  try {
    return job.next();
  } catch (const Problem& thrown) {
    problem = thrown.message();
    return false;
  }
}

}  // namespace plainfit
