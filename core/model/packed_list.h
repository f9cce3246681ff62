#pragma once

#include <vector>

#include "base/matrix.h"

namespace plainfit {

/// A list of `learned` that can be as long as the table. It is kept as plain numbers, since making and reading its JSON
/// would take longer than learning it.
struct PackedList {
  struct Field {
    const char* name = "";
    /// With any, a cell is a place among them.
    List values;
  };

  const char* name = "";
  /// Each item is a record of those fields whose cell is not `missing`. With no fields, it is its one cell or null.
  std::vector<Field> fields;
  /// A row for each item.
  Matrix cells;

  [[nodiscard]] List unpacked() const;
  /// All but the cells, which stand in a reply's bulk from `first` on.
  [[nodiscard]] Record heading(Index first) const;
};

}  // namespace plainfit
