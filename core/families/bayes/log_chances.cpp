#include "families/bayes/log_chances.h"

#include <cmath>
#include <utility>

namespace plainfit {

LogChances::LogChances(Matrix likelihoods, FunctionRef<double(Index)> priorOf)
    : likelihoods_(std::move(likelihoods)), priors_(likelihoods_.columns()) {
  for (double& likelihood : likelihoods_.cells()) likelihood = std::log(likelihood);
  for (Index each = 0; each < priors_.size(); ++each) priors_[each] = std::log(priorOf(each));
}

void LogChances::writeScores(std::span<const Index> seen, std::span<double> scores) const {
  copyInto(scores, priors_);
  for (const Index number : seen) addScaled(scores, 1, likelihoods_[number]);
}

Matrix LogChances::factorsOf(std::span<const Index> seen) const {
  Matrix factors(priors_.size(), seen.size() + 1);
  for (Index each = 0; each < priors_.size(); ++each) {
    factors[each][0] = priors_[each];
    for (Index place = 0; place < seen.size(); ++place) factors[each][place + 1] = likelihoods_[seen[place]][each];
  }
  return factors;
}

}  // namespace plainfit
