#include "families/search/puzzle.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace plainfit {
namespace {

Index wholeIn(std::string_view genes) {
  Index whole = 0;
  for (const char gene : genes) whole = (2 * whole) + (gene == '1' ? 1 : 0);
  return whole;
}

}  // namespace

Puzzle Puzzle::ones(Index length) {
  Puzzle puzzle;
  puzzle.length_ = length;
  return puzzle;
}

double Puzzle::heightAt(double x) { return 1 + (x * (11.5 - x) / 8) + (x * (1 + std::sin(4 * x)) / 4); }

Puzzle Puzzle::landscape() {
  Puzzle puzzle = ones(10);
  puzzle.genesPerNumber_ = 10;
  puzzle.high_ = 10.24;
  puzzle.fitness_ = [](Numbers numbers) { return heightAt(numbers.front()); };
  return puzzle;
}

Puzzle Puzzle::line(Moments moments, Index rowCount) {
  const Index inputs = moments.means.size() - 1;
  Puzzle puzzle = ones(10 * (inputs + 1));
  puzzle.genesPerNumber_ = 10;
  puzzle.low_ = -2.56;
  puzzle.high_ = 2.56;
  // The MSE follows from the moments, so a genome costs the same whatever the number of rows.
  puzzle.fitness_ = [moments = std::move(moments), count = static_cast<double>(rowCount)](Numbers numbers) {
    std::vector<double> weights(numbers.begin(), numbers.end());
    weights.back() = -1;
    double error = square(dot(weights, moments.means) + numbers.back());
    for (Index input = 0; input < weights.size(); ++input)
      error += weights[input] * dot(moments.products[input], weights) / count;
    return 1 / (1 + std::max(0.0, error));
  };
  return puzzle;
}

std::vector<double> Puzzle::numbersOf(const Genome& genome) const {
  std::vector<double> numbers;
  const auto levels = static_cast<double>(Index{1} << genesPerNumber_);
  for (Index first = 0; genesPerNumber_ > 0 && first < length_; first += genesPerNumber_) {
    const auto level = static_cast<double>(wholeIn(std::string_view(genome).substr(first, genesPerNumber_)));
    numbers.push_back(low_ + ((high_ - low_) * level / levels));
  }
  return numbers;
}

double Puzzle::fitnessOf(const Genome& genome) const {
  return fitness_ ? fitness_(numbersOf(genome)) : static_cast<double>(std::ranges::count(genome, '1'));
}

Genome Puzzle::neighbourOf(Genome genome, Random& random) const {
  if (genesPerNumber_ == 0) {
    flip(genome[random.below(length_)]);
    return genome;
  }
  const Index first = genesPerNumber_ * random.below(length_ / genesPerNumber_);
  const Index highest = (Index{1} << genesPerNumber_) - 1;
  const Index step = 1 + random.below(highest / 50);
  Index level = wholeIn(std::string_view(genome).substr(first, genesPerNumber_));
  level = random.below(2) == 0 ? std::min(highest, level + step) : level - std::min(level, step);
  for (Index gene = genesPerNumber_; gene-- > 0; level /= 2) genome[first + gene] = level % 2 == 1 ? '1' : '0';
  return genome;
}

}  // namespace plainfit
