#pragma once

#include <vector>

#include "base/random.h"
#include "base/step.h"
#include "families/clusters/fast/grouping.h"
#include "families/clusters/narration.h"
#include "model/trace.h"

namespace plainfit {

/// Lloyd's algorithm for k-means, on points that are already scaled. The points and the narration must outlive it.
class Lloyd {
 public:
  /// With no `centres` given, k-means++ draws them.
  Lloyd(const Matrix& points, Matrix centres, const GroupNarration& narration)
      : points_(&points), narration_(&narration), grouping_(points), centres_(std::move(centres)) {}

  Steps run(Index k, Index mostRounds, Random random);

  [[nodiscard]] const Matrix& centres() const { return centres_; }
  /// Each point's centre, or −1 before it has one.
  [[nodiscard]] Numbers groups() const { return grouping_.groups(); }
  [[nodiscard]] bool isAssigned() const { return !grouping_.sums().sizes.empty(); }
  [[nodiscard]] std::vector<Index> sizes() const {
    return isAssigned() ? grouping_.sums().sizes : std::vector<Index>(centres_.rows());
  }
  /// The sum of the points' squared distances from their centres.
  [[nodiscard]] double inertia() const { return inertia_; }
  [[nodiscard]] bool hasConverged() const { return isAssigned() && grouping_.sums().changes == 0; }
  [[nodiscard]] bool hasJustAssigned() const { return hasJustAssigned_; }

  /// The inertia of each round, and the centres of the first rounds.
  [[nodiscard]] const Trace& inertias() const { return inertias_; }
  [[nodiscard]] const std::vector<Matrix>& trail() const { return trail_; }

 private:
  Steps drawCentres(Index k, Random* random);
  Steps assignPoints();
  Steps moveCentres();
  [[nodiscard]] std::vector<double> squaredDistancesToCentres() const;
  void recordCentres();

  const Matrix* points_;
  const GroupNarration* narration_;
  Grouping grouping_;
  Matrix centres_;
  double inertia_ = missing;
  bool hasJustAssigned_ = false;
  Trace inertias_;
  std::vector<Matrix> trail_;
};

}  // namespace plainfit
