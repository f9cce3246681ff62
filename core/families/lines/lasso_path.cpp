#include "families/lines/lasso_path.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace plainfit {
namespace {

using Triangle = std::vector<std::vector<double>>;

/// Solves L·x = b in place.
void solveForward(const Triangle& factor, std::span<double> values) {
  for (Index row = 0; row < factor.size(); ++row)
    values[row] = (values[row] - dot(values.first(row), factor[row])) / factor[row][row];
}

/// Solves Lᵀ·x = b in place.
void solveBack(const Triangle& factor, std::span<double> values) {
  for (Index row = factor.size(); row-- > 0;) {
    values[row] /= factor[row][row];
    addScaled(values.first(row), -values[row], Numbers(factor[row]).first(row));
  }
}

}  // namespace

LassoPath::LassoPath(Matrix products, Numbers withTarget)
    : products_(std::move(products)),
      pulls_(withTarget.size()),
      weights_(pulls_),

      isBarred_(pulls_.size()) {
  addScaled(pulls_, 2, withTarget);
  for (const double pull : pulls_) penalty_ = std::max(penalty_, std::abs(pull));
}

bool LassoPath::activate(Index term) {
  std::vector<double> row;
  row.reserve(active_.size() + 1);
  for (const Index other : active_) row.push_back(products_[term][other]);
  solveForward(factor_, row);
  const double rest = products_[term][term] - dot(row, row);
  isBarred_[term] = true;
  if (!(rest > 1e-11 * products_[term][term])) return false;
  row.push_back(std::sqrt(rest));
  factor_.push_back(std::move(row));
  active_.push_back(term);
  return true;
}

void LassoPath::deactivate(Index term) {
  weights_[term] = 0;
  std::erase(active_, term);
  factor_.clear();
  isBarred_.assign(isBarred_.size(), false);
  for (const Index other : std::exchange(active_, {})) activate(other);
}

LassoPath::Stretch LassoPath::stretchUpTo(double mostFall, Numbers moves, Numbers slopes) const {
  Stretch stretch{.fall = mostFall};
  const auto consider = [&](double at, Turn next) {
    if (at < stretch.fall) stretch = {std::max(0.0, at), next};
  };
  for (Index term = 0; term < pulls_.size(); ++term) {
    for (const double sign : {1, -1}) {
      const double closing = 1 - (sign * slopes[term]);
      const bool isWayBack = term == justLeft_ && sign * pulls_[term] > 0;
      if (!isBarred_[term] && !isWayBack && closing > 1e-12)
        consider((penalty_ - (sign * pulls_[term])) / closing, {term, true});
    }
  }
  for (Index place = 0; place < active_.size(); ++place) {
    const Index term = active_[place];
    if (moves[place] * pulls_[term] < 0) consider(-weights_[term] / moves[place], {term, false});
  }
  return stretch;
}

std::optional<LassoPath::Turn> LassoPath::advance(double goal) {
  while (penalty_ > goal) {
    // How the active weights, and then all pulls, change as the penalty falls by 1.
    std::vector<double> moves;
    moves.reserve(active_.size());
    for (const Index term : active_) moves.push_back(std::copysign(0.5, pulls_[term]));
    solveForward(factor_, moves);
    solveBack(factor_, moves);
    std::vector<double> slopes(pulls_.size());
    for (Index place = 0; place < active_.size(); ++place)
      addScaled(slopes, 2 * moves[place], products_[active_[place]]);

    const auto [fall, turn] = stretchUpTo(penalty_ - goal, moves, slopes);
    for (Index place = 0; place < active_.size(); ++place) weights_[active_[place]] += fall * moves[place];
    addScaled(pulls_, -fall, slopes);
    penalty_ = turn ? penalty_ - fall : goal;
    justLeft_ = turn && !turn->joins ? std::optional(turn->term) : std::nullopt;
    if (justLeft_) deactivate(*justLeft_);
    if (justLeft_ || (turn && activate(turn->term))) return turn;
  }
  return std::nullopt;
}

}  // namespace plainfit
