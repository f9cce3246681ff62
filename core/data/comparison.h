#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "data/table.h"

namespace plainfit {

enum class Sign : std::uint8_t { below, atMost, above, atLeast, same, other };
constexpr std::array signNames{"<", "<=", ">", ">=", "=", "!="};

/// A test of a cell, such as "< 100". An empty cell has no order, and is the same only as another empty one.
struct Comparison {
  Sign sign;
  double cell;

  [[nodiscard]] bool holdsFor(double value) const {
    const bool isSame = value == cell || (isMissing(value) && isMissing(cell));
    const std::array verdicts{(value < cell), (value <= cell), (value > cell), (value >= cell), isSame, !isSame};
    return verdicts.at(static_cast<Index>(sign));
  }
};

/// None if the column cannot hold the value, or if the sign needs an order that they lack.
inline std::optional<Comparison> comparisonIn(const Column& column, Sign sign, const Value& value) {
  const std::optional<double> cell = column.cellFor(value);
  const bool hasOrder = !value.isNull() && (column.type == ColumnType::number || column.type == ColumnType::ordinal);
  if (!cell || (sign < Sign::same && !hasOrder)) return std::nullopt;
  return Comparison{sign, *cell};
}

}  // namespace plainfit
