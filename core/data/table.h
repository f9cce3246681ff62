#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "base/shared_numbers.h"
#include "data/images.h"

namespace plainfit {

enum class ColumnType : std::uint8_t { number, ordinal, nominal, text, image };

constexpr double missing = std::numeric_limits<double>::quiet_NaN();
inline bool isMissing(double cell) { return std::isnan(cell); }

/// A column as a document declares it.
struct ColumnHeading {
  std::string name;
  /// Left out, a column with any number in it is a number column, and any other is nominal.
  std::optional<ColumnType> type;
  /// The legal labels in order. Left out, they are the labels that occur, sorted.
  List values;
  /// Of an image column.
  Index width = 0;
  Index height = 0;
};

struct Column {
  std::string name;
  ColumnType type = ColumnType::number;
  List labels;
  /// For each row a number, a position in `labels`, or `missing`.
  SharedNumbers cells;
  /// False only where it is known that none is missing.
  bool mayHaveGaps = true;
  /// In an image column, a picture for each label.
  Images images;

  /// Whether its cells are texts or pictures. A query may then hold one that no row has.
  [[nodiscard]] bool isOpenEnded() const { return type == ColumnType::text || type == ColumnType::image; }
  /// Gives the cell for a query's text or picture, unless it is no picture of the right size.
  std::optional<double> addLabel(const Value& label);
  void keepFirstLabels(Index count);

  /// The cell as the document has it.
  [[nodiscard]] Value written(double cell) const noexcept;
  /// The cell as a message's argument.
  [[nodiscard]] Value told(double cell) const noexcept;
  /// The cell that holds `value`, unless this column cannot hold it.
  [[nodiscard]] std::optional<double> cellFor(const Value& value) const;
};

/// Types a column's cells. Throws a Problem that names the first cell that does not fit.
Column readColumn(const ColumnHeading& heading, Index rowCount, FunctionRef<Value(Index)> valueAt);

/// Whether a number column can hold all these cells.
bool areWithinLimit(Numbers cells);

/// The same column with each distinct number as a label, for targets such as 0 and 1.
Column asClasses(const Column& column);

/// The columns that an experiment uses.
struct Table {
  Index rowCount = 0;
  std::vector<Column> features;
  std::optional<Column> target;
  /// The labels by which scores are also given apart.
  std::optional<Column> groups;
  /// For each row, whether the filter keeps it. Empty where there is no filter.
  Flags isKept;

  [[nodiscard]] const Column* firstImageFeature() const;
  [[nodiscard]] bool keeps(Index row) const { return isKept.empty() || isKept[row]; }
};

}  // namespace plainfit
