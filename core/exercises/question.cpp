#include "exercises/question.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"

namespace plainfit {

void Marking::scoreByParts() {
  const auto wrong = static_cast<double>(std::ranges::count(parts, Value("incorrect")));
  score = parts.empty() ? 0 : 1 - (wrong / static_cast<double>(parts.size()));
}

Record Marking::reported() const {
  if (!isComplete) return {{"verdict", "incomplete"}, {"score", 0}, {"parts", List()}, {"facts", Record()}};
  Record report{
      {"verdict", score == 1 ? "correct" : "incorrect"}, {"score", score}, {"parts", parts}, {"facts", facts}};
  if (!mistake.empty()) report.add({"mistake", mistake});
  return report;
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

Value drawValue(const Node& variant, Random& random) {
  const Node oneOf = variant["oneOf"];
  if (const List& options = oneOf.list(); !options.empty()) return options[random.below(options.size())];
  const double from = variant["from"].number(-1e12, 1e12);
  const double step = variant["step"].isGiven() ? variant["step"].number(1e-6, 1e12) : 1;
  const double steps = std::floor(((variant["to"].number(from, from + (1e9 * step)) - from) / step) + 1e-9);
  // Rounded, so that three steps of 0.1 are 0.3.
  return std::round((from + (step * static_cast<double>(random.below(static_cast<Index>(steps) + 1)))) * 1e6) / 1e6;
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
