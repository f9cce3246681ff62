#include "families/margins/smo.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace plainfit {

Smo::Smo(const Dataset& data, const Matrix& points, Kernel kernel, std::array<Index, 2> classes, double c)
    : points_(&points), kernel_(kernel), classes_(classes) {
  for (Index example = 0; example < points.rows(); ++example) {
    const double target = data.train().targets[example];
    const bool isSecond = static_cast<Index>(target) == classes[1];
    if (!isSecond && static_cast<Index>(target) != classes[0]) continue;
    examples_.push_back(example);
    lowest_.push_back(isSecond ? 0 : -c * data.weightOf(target));
    highest_.push_back(isSecond ? c * data.weightOf(target) : 0);
    wishes_.push_back(isSecond ? 1 : -1);
    kernel.compare(points[example], onItsSide(points, std::array{example}), {&ownLikenesses_.emplace_back(), 1});
  }
  turned_ = onItsSide(points, examples_);
  coefficients_.resize(size());
  cache_.resize(size());
}

Numbers Smo::likenessesOf(Index row) {
  constexpr Index mostCachedCells = 12'000'000;
  if (cache_[row].empty()) {
    if (cached_.size() > 2 && cached_.size() * size() > mostCachedCells) {
      if (cached_.front() == lastAsked_) std::swap(cached_[0], cached_[1]);
      cache_[row] = std::exchange(cache_[cached_.front()], {});
      cached_.pop_front();
    }
    cached_.push_back(row);
    cache_[row].resize(size());
    kernel_.compare((*points_)[examples_[row]], turned_, cache_[row]);
  }
  lastAsked_ = row;
  return cache_[row];
}

std::optional<Smo::Move> Smo::move(double tolerance) {
  // First the row that wishes the highest intercept, among those that can still push that way.
  Index up = size();
  double highestWish = -std::numeric_limits<double>::infinity();
  for (Index row = 0; row < size(); ++row) {
    if (wishes_[row] <= highestWish || !canRise(row)) continue;
    up = row;
    highestWish = wishes_[row];
  }
  if (up == size()) return std::nullopt;

  // Then the one against which it gains most: a move gains gap² / curvature.
  const Numbers ofUp = likenessesOf(up);
  Index down = size();
  Move best{.curvature = 1};
  double widestGap = 0;
  for (Index row = 0; row < size(); ++row) {
    const double gap = highestWish - wishes_[row];
    if (gap <= 0 || !canFall(row)) continue;
    widestGap = std::max(widestGap, gap);
    const double curvature = std::max(1e-12, ownLikenesses_[up] + ownLikenesses_[row] - (2 * ofUp[row]));
    if (!(square(gap) * best.curvature > square(best.gap) * curvature)) continue;
    down = row;
    best.gap = gap;
    best.curvature = curvature;
  }
  if (down == size() || widestGap <= tolerance) return std::nullopt;

  const double roomUp = highest_[up] - coefficients_[up];
  const double roomDown = coefficients_[down] - lowest_[down];
  const double step = std::min({best.gap / best.curvature, roomUp, roomDown});
  best.examples = {examples_[up], examples_[down]};
  best.before = {std::abs(coefficients_[up]), std::abs(coefficients_[down])};
  // A bound is met exactly, or rounding would leave a row that seems to push.
  coefficients_[up] = roomUp - step <= 1e-12 * step ? highest_[up] : coefficients_[up] + step;
  coefficients_[down] = roomDown - step <= 1e-12 * step ? lowest_[down] : coefficients_[down] - step;
  best.after = {std::abs(coefficients_[up]), std::abs(coefficients_[down])};
  const Numbers ofDown = likenessesOf(down);
  for (Index row = 0; row < size(); ++row) wishes_[row] -= step * (ofUp[row] - ofDown[row]);
  return best;
}

/// That of the rows on the kerbs, or else the middle of what the others allow.
double Smo::intercept() const {
  std::vector<double> onKerb;
  double least = -std::numeric_limits<double>::infinity();
  double most = -least;
  for (Index row = 0; row < size(); ++row) {
    if (canRise(row) && canFall(row)) onKerb.push_back(wishes_[row]);
    if (canRise(row)) least = std::max(least, wishes_[row]);
    if (canFall(row)) most = std::min(most, wishes_[row]);
  }
  return onKerb.empty() ? (least + most) / 2 : mean(onKerb);
}

double Smo::width() const {
  double squaredLength = 0;
  for (Index row = 0; row < size(); ++row)
    squaredLength += coefficients_[row] * ((highest_[row] > 0 ? 1 : -1) - wishes_[row]);
  return 2 / std::sqrt(std::max(0.0, squaredLength));
}

Street Smo::street() const {
  Street street{.classes = classes_, .intercept = intercept(), .weights = std::vector<double>(points_->columns())};
  for (Index row = 0; row < size(); ++row) {
    if (coefficients_[row] == 0) continue;
    street.examples.push_back(examples_[row]);
    street.coefficients.push_back(coefficients_[row]);
    addScaled(street.weights, coefficients_[row], (*points_)[examples_[row]]);
  }
  street.supportVectors = onItsSide(*points_, street.examples);
  return street;
}

}  // namespace plainfit
