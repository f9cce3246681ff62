#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/step.h"
#include "data/dataset.h"

namespace plainfit {

/// Tells of points, groups and centres by the table's rows, the groups' names and the table's units.
class GroupNarration {
 public:
  GroupNarration(const Dataset& data, std::vector<std::string> names) : data_(&data), names_(std::move(names)) {}

  [[nodiscard]] Record drawn(Index group, Index point, double chance) const;
  [[nodiscard]] Record moved(Index group, Numbers centre, Numbers groups) const;
  /// `point` is where the centre of an empty group has gone, if anywhere.
  [[nodiscard]] Record emptied(Index group, std::optional<Index> point) const;
  /// Each point's distances, where there are few enough points.
  [[nodiscard]] Steps tellAssignments(const Matrix* points, const Matrix* centres, Numbers groups) const;
  /// A new case's distance from each centre, and the `nearest`.
  [[nodiscard]] Steps tellPrediction(std::vector<double> features, const Matrix* centres, double nearest) const;

  /// A feature that was left out for being constant has its one value.
  [[nodiscard]] List inTableUnits(const Matrix& centres) const;

 private:
  [[nodiscard]] Value nameOf(Index group) const;
  [[nodiscard]] Value rowOf(Index point) const { return rowRef(data_->train().rows[point]); }

  const Dataset* data_;
  std::vector<std::string> names_;
};

}  // namespace plainfit
