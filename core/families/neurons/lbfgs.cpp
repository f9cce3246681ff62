#include "families/neurons/lbfgs.h"

#include <utility>

namespace plainfit {

std::vector<double> Lbfgs::direction(Numbers gradient) const {
  std::vector<double> way(gradient.size());
  addScaled(way, -1, gradient);
  if (lessons_.empty()) return way;

  std::vector<double> shares(lessons_.size());
  for (Index age = lessons_.size(); age-- > 0;) {
    shares[age] = dot(lessons_[age].move, way) / lessons_[age].bend;
    addScaled(way, -shares[age], lessons_[age].gradientChange);
  }
  const Lesson& last = lessons_.back();
  const double scale = last.bend / dot(last.gradientChange, last.gradientChange);
  for (double& part : way) part *= scale;
  for (Index age = 0; age < lessons_.size(); ++age) {
    addScaled(way, shares[age] - (dot(lessons_[age].gradientChange, way) / lessons_[age].bend), lessons_[age].move);
  }
  return way;
}

void Lbfgs::learnFrom(std::vector<double> move, std::vector<double> gradientChange) {
  constexpr Index mostLessons = 12;
  const double bend = dot(move, gradientChange);
  if (!(bend > 0)) return;
  lessons_.push_back({std::move(move), std::move(gradientChange), bend});
  if (lessons_.size() > mostLessons) lessons_.erase(lessons_.begin());
}

}  // namespace plainfit
