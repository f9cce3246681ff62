#pragma once

#include <array>
#include <vector>

#include "eval/run.h"

namespace plainfit {

/// One feature, sampled at the centres of `count` equal cells between two values.
struct MapAxis {
  Index feature = 0;
  double from = 0;
  double to = 0;
  Index count = 1;
};

/// A grid over one or two features, with the others `held`. Its cells are numbered with the first axis varying
/// fastest. On the axis of a column of labels, each cell takes the nearest label.
class Grid {
 public:
  Grid(const Table& table, const std::vector<MapAxis>& axes, std::vector<double> held);

  /// The whole grid. The grid must outlive it.
  [[nodiscard]] Tile whole() const { return {held_, features_, ticks_[0], ticks_[1]}; }

 private:
  std::vector<double> held_;
  std::array<Index, 2> features_{};
  std::array<std::vector<double>, 2> ticks_;
};

/// Gives each cell's answer and then each cell's confidence. The run must have a predictor, and outlive the job.
Job predictGrid(const Run* run, Decision decision, Grid grid, std::vector<double>* map);

}  // namespace plainfit
