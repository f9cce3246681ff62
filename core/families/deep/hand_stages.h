#pragma once

#include <cmath>
#include <functional>
#include <memory>
#include <vector>

#include "base/matrix.h"
#include "model/drill.h"

namespace plainfit::deep {

using Values = std::vector<double>;

/// A calculation in stages, each of which starts from the numbers that the one before gave.
struct HandStages {
  Message start;
  /// As in a DrillPart.
  List tables;
  std::vector<Message> questions;
  /// For each stage, the names of its numbers.
  std::vector<List> fields;
  std::function<Values(Index stage, const Values& before, Slip slip)> work;
};

std::vector<std::unique_ptr<Drill>> drillsFor(HandStages stages);

/// What a learner is given has one decimal, so that it can be told exactly.
inline double toOneDecimal(double number) { return (std::round(10 * number) / 10) + 0.0; }

Value tableOf(const char* title, const Matrix& numbers, const List& names = {});

}  // namespace plainfit::deep
