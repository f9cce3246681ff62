#include "families/neighbours/vote.h"

#include <algorithm>

namespace plainfit {

void Vote::count(std::span<const Neighbour> neighbours, Rounding rounding) {
  const auto isExact = [&](const Neighbour& neighbour) { return neighbour.distance <= rounding.fixed; };
  hasExactMatch_ = byDistance_ && std::ranges::any_of(neighbours, isExact);
  weights_.clear();
  for (const Neighbour& neighbour : neighbours) {
    if (hasExactMatch_) {
      weights_.push_back(isExact(neighbour) ? 1 : 0);
    } else {
      weights_.push_back(byDistance_ ? 1 / neighbour.distance : 1);
    }
  }
  if (data_->classCount() > 0) {
    elect(neighbours, rounding);
    return;
  }
  double total = 0;
  for (Index place = 0; place < neighbours.size(); ++place) total += weights_[place] * targetOf(neighbours[place]);
  answer_ = total / sum(weights_);
}

void Vote::elect(std::span<const Neighbour> neighbours, Rounding rounding) {
  tallies_.assign(data_->classCount(), 0);
  double allowance = 0;
  for (Index place = 0; place < neighbours.size(); ++place) {
    const double target = targetOf(neighbours[place]);
    tallies_[static_cast<Index>(target)] += data_->weightOf(target) * weights_[place];
    // An error of e in a distance d is an error of e/d² in its weight.
    if (byDistance_ && !hasExactMatch_)
      allowance += data_->weightOf(target) * rounding.at(neighbours[place].distance) * square(weights_[place]);
  }
  if (data_->isWeighted()) allowance += 1e-12 * sum(tallies_);
  const double enough = std::ranges::max(tallies_) - allowance;
  leadingClasses_.clear();
  for (const Neighbour& neighbour : neighbours) {
    const auto candidate = static_cast<Index>(targetOf(neighbour));
    if (tallies_[candidate] >= enough && std::ranges::count(leadingClasses_, candidate) == 0) {
      leadingClasses_.push_back(candidate);
    }
  }
  answer_ = static_cast<double>(leadingClasses_.front());
}

bool Vote::dependsOnTie(const Nearest& nearest) const {
  if (!nearest.leftOutATie()) return false;
  const auto isUnlikeFirst = [&](const Neighbour& tied) { return targetOf(tied) != targetOf(nearest.tied().front()); };
  if (std::ranges::none_of(nearest.tied(), isUnlikeFirst)) return false;
  if (data_->classCount() == 0) return weights_.back() > 0;

  // Give each class in turn the first claim on the places that are left.
  Vote other(*data_, targets_, byDistance_);
  for (Index each = 0; each < data_->classCount(); ++each) {
    const auto isFavoured = [&](const Neighbour& tied) { return targetOf(tied) == static_cast<double>(each); };
    if (std::ranges::none_of(nearest.tied(), isFavoured)) continue;
    std::vector<Neighbour> neighbours(nearest.certain().begin(), nearest.certain().end());
    for (const bool wanted : {true, false}) {
      for (const Neighbour& neighbour : nearest.tied()) {
        if (neighbours.size() == weights_.size()) break;
        if (isFavoured(neighbour) == wanted) neighbours.push_back(neighbour);
      }
    }
    other.count(neighbours, nearest.rounding());
    if (other.answer() != answer_) return true;
  }
  return false;
}

}  // namespace plainfit
