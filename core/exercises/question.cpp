#include "exercises/question.h"

#include <algorithm>

namespace plainfit {

void Marking::scoreByParts() {
  const auto wrong = static_cast<double>(std::ranges::count(parts, Value("incorrect")));
  score = parts.empty() ? 0 : 1 - (wrong / static_cast<double>(parts.size()));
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
