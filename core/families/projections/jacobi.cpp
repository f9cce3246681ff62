#include "families/projections/jacobi.h"

#include <cmath>
#include <utility>

namespace plainfit {
namespace {

void rotate(std::span<double> first, std::span<double> second, double cosine, double sine) {
  for (Index place = 0; place < first.size(); ++place) {
    const double old = first[place];
    first[place] = (cosine * old) + (sine * second[place]);
    second[place] = (cosine * second[place]) - (sine * old);
  }
}

}  // namespace

Jacobi::Jacobi(Matrix covariances)
    : covariances_(std::move(covariances)), axes_(covariances_.rows(), covariances_.rows()) {
  for (Index axis = 0; axis < size(); ++axis) axes_[axis][axis] = 1;
}

std::optional<Jacobi::Turn> Jacobi::turn(Index first, Index second) {
  const double a = covariances_[first][first];
  const double b = covariances_[second][second];
  const double together = covariances_[first][second];
  if (std::abs(together) <= std::max(1e-13 * std::sqrt(std::abs(a * b)), 1e-30 * (a + b))) return std::nullopt;
  // The smaller of the turns that do it.
  const double half = (a - b) / 2;
  const double tangent = together / (half + std::copysign(std::hypot(half, together), half));
  const double cosine = 1 / std::sqrt(1 + square(tangent));
  const double sine = tangent * cosine;
  rotate(axes_[first], axes_[second], cosine, sine);
  rotate(covariances_[first], covariances_[second], cosine, sine);
  for (Index other = 0; other < size(); ++other) {
    covariances_[other][first] = covariances_[first][other];
    covariances_[other][second] = covariances_[second][other];
  }
  covariances_[first][first] = a + (together * tangent);
  covariances_[second][second] = b - (together * tangent);
  covariances_[first][second] = covariances_[second][first] = 0;
  return Turn{{a, b, together}, tangent};
}

}  // namespace plainfit
