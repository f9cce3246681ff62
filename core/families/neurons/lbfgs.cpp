#include "families/neurons/lbfgs.h"

#include <utility>

namespace plainfit {

std::vector<double> Lbfgs::direction(Numbers gradient) const {
  std::vector<double> direction(gradient.size());
  addScaled(direction, -1, gradient);
  if (corrections_.empty()) return direction;

  std::vector<double> shares(corrections_.size());
  for (Index age = corrections_.size(); age-- > 0;) {
    shares[age] = dot(corrections_[age].move, direction) / corrections_[age].curvature;
    addScaled(direction, -shares[age], corrections_[age].gradientChange);
  }
  const Correction& last = corrections_.back();
  const double scale = last.curvature / dot(last.gradientChange, last.gradientChange);
  for (double& part : direction) part *= scale;
  for (Index age = 0; age < corrections_.size(); ++age) {
    addScaled(direction, shares[age] - (dot(corrections_[age].gradientChange, direction) / corrections_[age].curvature),
              corrections_[age].move);
  }
  return direction;
}

void Lbfgs::remember(std::vector<double> move, std::vector<double> gradientChange) {
  constexpr Index mostKept = 12;
  const double curvature = dot(move, gradientChange);
  if (!(curvature > 0)) return;
  corrections_.push_back({std::move(move), std::move(gradientChange), curvature});
  if (corrections_.size() > mostKept) corrections_.erase(corrections_.begin());
}

}  // namespace plainfit
