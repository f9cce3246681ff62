#pragma once

#include <string>
#include <vector>

#include "base/random.h"
#include "document/read_experiment.h"

namespace plainfit {

/// Draws experiments like a given one. They differ from it only in what a program is told: the places that its
/// arguments point to.
class Variation {
 public:
  Variation(Value experiment, std::vector<std::string> arguments);

  /// Fewer rows with other cells, other queries and other parameters. Not every draw can be run.
  [[nodiscard]] Value draw(Random& random) const;
  /// The features moved by a billionth of their range, up or down as `sign` says. If that changes an answer, then
  /// rounding decides it.
  [[nodiscard]] Value nudged(Value experiment, double sign) const;
  /// The parameter that a pointer names, if it does.
  [[nodiscard]] const Parameter* parameterAt(const std::string& pointer) const;

 private:
  struct ColumnRange {
    std::string name;
    List cells;
    /// Whether its cells are amounts, and not labels that may look like them.
    bool isAmount = false;
    double min = 0;
    double max = 0;
    /// 10 to the power of the decimals that its cells have.
    double fineness = 1;
  };

  [[nodiscard]] bool isGiven(const std::string& path) const;
  [[nodiscard]] ColumnRange rangeOf(const Node& table, Index column) const;
  static Value drawCell(const ColumnRange& column, const Value& near, Random& random);
  [[nodiscard]] std::vector<ColumnRange> drawRanges(Random& random) const;
  [[nodiscard]] List drawRows(const std::vector<ColumnRange>& ranges, Random& random) const;
  [[nodiscard]] List drawQueries(const std::vector<ColumnRange>& ranges, Random& random) const;
  [[nodiscard]] Value drawSetting(const Parameter& parameter, const Value& own, const std::string& path,
                                  Random& random) const;

  Value document_;
  Experiment experiment_;
  std::vector<std::string> arguments_;
  std::vector<ColumnRange> columns_;
};

}  // namespace plainfit
