#include "eval/marks.h"

#include <array>
#include <utility>

namespace plainfit {
namespace {

constexpr std::array lists{&Marks::truth, &Marks::predicted, &Marks::guessed, &Marks::chancesOfTruth,
                           &Marks::chancesOfYes};

}  // namespace

Marks::Marks(const Dataset& data, const Decision& decision, std::vector<Index> ofRows, const Answers& answers)
    : rows(std::move(ofRows)),
      truth(rows.size()),
      predicted(answers.decided(decision)),
      guessed(rows.size(), data.typicalTarget()),
      chancesOfTruth(answers.chancesOfTruth),
      chancesOfYes(answers.asked.size()) {
  const Numbers cells = data.target().cells;
  for (Index place = 0; place < rows.size(); ++place) truth[place] = cells[rows[place]];
  for (Index place = 0; place < chancesOfYes.size(); ++place) {
    const double chance = answers.asked[place].chance;
    chancesOfYes[place] = isMissing(chance) ? 0 : chance;
  }
}

void Marks::append(const Marks& more) {
  rows.insert(rows.end(), more.rows.begin(), more.rows.end());
  for (const auto list : lists) (this->*list).insert((this->*list).end(), (more.*list).begin(), (more.*list).end());
  // A fold whose model diverged has no chances, and then the folds together have none.
  for (const auto list : lists) {
    if ((this->*list).size() != rows.size()) (this->*list).clear();
  }
}

Marks Marks::within(const Column& groups, Index label) const {
  Marks own;
  for (Index place = 0; place < rows.size(); ++place) {
    if (groups.cells[rows[place]] != static_cast<double>(label)) continue;
    own.rows.push_back(rows[place]);
    for (const auto list : lists) {
      if (!(this->*list).empty()) (own.*list).push_back((this->*list)[place]);
    }
  }
  return own;
}

}  // namespace plainfit
