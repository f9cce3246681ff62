#pragma once

#include "data/dataset.h"
#include "model/drill.h"

namespace plainfit {

/// The two halves of a k-means round as a learner writes them: a group number from 1 for each row, and the centres'
/// coordinates in the table's units, one centre after another. The data and the points must outlive it.
class GroupingByHand {
 public:
  GroupingByHand(const Dataset& data, const Matrix& points, Index groupCount)
      : data_(&data), points_(&points), groupCount_(groupCount) {}

  [[nodiscard]] DrillPart assigningPart(const Matrix& centres, Numbers groups) const;
  [[nodiscard]] DrillPart movingPart(const Matrix& centres, Numbers groups) const;

  [[nodiscard]] List assign(const List& centres) const;
  /// None if a group has no rows.
  [[nodiscard]] std::optional<List> move(const List& groups, Slip slip) const;

  [[nodiscard]] List listed(const Matrix& centres) const;
  static List listed(Numbers groups);

 private:
  [[nodiscard]] const std::vector<Input>& inputs() const { return data_->encoder().inputs(); }

  const Dataset* data_;
  const Matrix* points_;
  Index groupCount_;
};

}  // namespace plainfit
