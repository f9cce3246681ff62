#pragma once

#include <cstdint>

#include "base/matrix.h"

namespace plainfit {

/// How alike two rows are, as the product of their places in a space that is never built.
struct Kernel {
  enum class Kind : std::uint8_t { rbf, linear, polynomial };

  Kind kind = Kind::linear;
  double gamma = 1;
  Index degree = 1;

  /// With each of some points. Those lie on their side, with a line for each input.
  void compare(Numbers point, const Matrix& others, std::span<double> likenesses) const;
};

/// Some of the rows, laid on their side.
Matrix onItsSide(const Matrix& points, std::span<const Index> chosen);

}  // namespace plainfit
