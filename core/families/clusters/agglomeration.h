#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/generator.h"
#include "base/matrix.h"

namespace plainfit {

enum class Linkage : std::uint8_t { ward, complete, average, single };

/// Groups that merge, the nearest two first. Each is known by its first point.
class Agglomeration {
 public:
  struct Merge {
    std::array<Index, 2> groups;
    double height;
  };

  Agglomeration(Index count, Linkage linkage);

  /// Before any merge. The points must outlive the job.
  Job measure(const Matrix* points);
  /// There must be two groups left.
  Merge mergeNearest();

 private:
  double& distance(Index one, Index other);
  /// From a group to the two that are merging, by the formulas of Lance and Williams.
  double distanceToBoth(Index group, const Merge& merge);
  void findNearest(Index group);

  Linkage linkage_;
  /// A triangle: each group's distances to the later ones.
  std::vector<std::vector<double>> distances_;
  /// The groups that are not gone, in order.
  std::vector<Index> living_;
  std::vector<double> sizes_;
  /// Among the later groups.
  std::vector<Index> nearest_;
  std::vector<double> gaps_;
};

}  // namespace plainfit
