#include "families/clusters/dbscan.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "kernels/kd_tree.h"
#include "model/grouping.h"
#include "model/narration.h"

namespace plainfit {
namespace {

/// Evenly spread points, for estimates.
std::vector<Index> sampleBelow(Index count, Index most) {
  std::vector<Index> sample = indexesBelow(std::min(count, most));
  for (Index& point : sample)
    point = static_cast<Index>(static_cast<double>(point) * static_cast<double>(count) /
                               static_cast<double>(sample.size()));
  return sample;
}

Matrix pointsOf(const Dataset& data) {
  // Rows in which nothing varies all lie on one spot.
  return data.encoder().size() == 0 ? Matrix(data.train().size(), 1) : data.encoder().encode(data.train().features);
}

/// Rounded up to two digits.
double usualRadius(const Matrix& points, Index minRows) {
  constexpr Index mostDistances = 20'000'000;
  const Index k = std::min(minRows, points.rows());
  std::vector<double> reaches;
  Nearest nearest(k);
  for (const Index point :
       sampleBelow(points.rows(), std::clamp<Index>(mostDistances / points.cells().size(), 10, 300))) {
    nearest.reset({});
    searchByBruteForce(points, points[point], nearest);
    nearest.settle();
    reaches.push_back(nearest.chosen().back().distance);
  }
  const double reach = reaches[orderOf(reaches)[9 * (reaches.size() - 1) / 10]];
  if (reach == 0) return 0;
  const double exponent = 1 - std::floor(std::log10(reach));
  const double power = std::pow(10, std::abs(exponent));
  return exponent >= 0 ? std::ceil(reach * power) / power : std::ceil(reach / power) * power;
}

class Dbscan final : public Model {
 public:
  explicit Dbscan(const Task& task)
      : data_(task.data),
        minRows_(task.settings.whole("minRows")),
        points_(pointsOf(*data_)),
        usualRadius_(usualRadius(points_, minRows_)),
        radius_(task.settings.numberOr("radius", usualRadius_)),
        groups_(points_.rows(), missing),
        isVisited_(points_.rows()) {}

  Steps learn() override {
    constexpr Index leafSize = 16;
    if (data_->encoder().isScaled())
      co_yield Step(Level::epoch, "step.scaling", [&] { return scalingTold(data_->encoder()); });
    co_yield silently(tree_.build(&points_, leafSize));
    refuseTooMuchWork();
    co_yield Step(Level::epoch, "step.dbscan.start", [&] { return Record{{"radius", radius_}, {"count", minRows_}}; });
    for (Index point = 0; point < points_.rows(); ++point) {
      if (!isVisited_[point]) co_yield growFrom(point);
    }
    co_yield Step(Level::epoch, "step.dbscan.done", [&] {
      const std::vector<Index> noise = pointsIn(missing);
      return Record{{"groups", groupCount_},
                    {"rows", someRowRefs(*data_, noise)},
                    {"sum", Formula().add(points_.rows(), "−", points_.rows() - noise.size(), "=", noise.size())}};
    });
  }

  [[nodiscard]] std::optional<std::vector<double>> assignments() const override {
    return numberedGroups(*data_, groups_);
  }

  [[nodiscard]] Record learned() const override {
    std::vector<Index> cores = cores_;
    std::ranges::sort(cores);
    return {{"groups", groupCount_},
            {"sizes", groupSizes(numberedGroups(*data_, groups_))},
            {"noise", pointsIn(missing).size()},
            {"coreRows", listOf(cores, [&](Index point) { return data_->train().rows[point]; })}};
  }

  [[nodiscard]] Record chosenSettings() const override { return {{"radius", radius_}}; }
  [[nodiscard]] Record usualRanges() const override {
    return usualRadius_ > 0 ? Record{{"radius", List{0, 4 * usualRadius_}}} : Record();
  }

 private:
  [[nodiscard]] std::vector<Index> pointsIn(double group) const {
    std::vector<Index> points = indexesBelow(points_.rows());
    std::erase_if(points,
                  [&](Index point) { return isMissing(group) ? !isMissing(groups_[point]) : groups_[point] != group; });
    return points;
  }

  /// Those in the tree's cells that the radius touches.
  [[nodiscard]] std::vector<Index> candidatesNear(Index point) const {
    std::vector<Index> found;
    tree_.gather({points_[point], std::vector<double>(points_.columns()), reach()}, points_.rows(), found);
    return found;
  }

  /// Squared, with room for rounding.
  [[nodiscard]] double reach() const { return square(radius_ * (1 + 1e-12)); }

  void refuseTooMuchWork() const {
    constexpr double mostDistances = 2e9;
    const std::vector<Index> sample = sampleBelow(points_.rows(), 20);
    double candidates = 0;
    for (const Index point : sample)
      candidates += static_cast<double>(candidatesNear(point).size()) / static_cast<double>(sample.size());
    if (candidates * static_cast<double>(points_.rows()) > mostDistances) throw Problem("problem.dbscan-work");
  }

  Steps growFrom(Index seed) {
    const auto group = static_cast<double>(groupCount_);
    std::vector<Index> queue{seed};
    isVisited_[seed] = true;
    for (Index next = 0; next < queue.size(); ++next) {
      const Index point = queue[next];
      std::vector<Index> near = candidatesNear(point);
      if (near.size() > 1000) co_yield Step();
      std::erase_if(near, [&](Index other) { return squaredDistance(points_[point], points_[other]) > reach(); });
      const bool isCore = near.size() >= minRows_;
      if (isCore) cores_.push_back(point);
      for (const Index other : isCore ? std::span(near) : std::span<Index>()) {
        if (isMissing(groups_[other])) groups_[other] = group;
        if (!std::exchange(isVisited_[other], true)) queue.push_back(other);
      }
      co_yield Step(Level::example, "step.dbscan.row", [&] { return visitTold(point, near, isCore, next == 0); });
    }
    if (isMissing(groups_[seed])) co_return;
    ++groupCount_;
    co_yield Step(Level::epoch, "step.dbscan.group", [&] {
      const std::vector<Index> own = pointsIn(group);
      return Record{{"count", own.size()}, {"rows", someRowRefs(*data_, own)}};
    });
  }

  [[nodiscard]] Record visitTold(Index point, std::vector<Index> near, bool isCore, bool isSeed) const {
    constexpr std::array kinds{"border", "noise", "core", "seed"};
    std::ranges::sort(near);
    return {{"row", rowRef(data_->train().rows[point])},
            {"rows", someRowRefs(*data_, near)},
            {"kind", kinds.at((isCore ? 2 : 0) + (isSeed ? 1 : 0))},
            {"test", Formula().add(near.size(), isCore ? "≥" : "<", minRows_)}};
  }

  const Dataset* data_;
  Index minRows_;
  Matrix points_;
  double usualRadius_;
  double radius_;
  KdTree tree_;
  std::vector<double> groups_;
  /// Also those that wait for their visit.
  Flags isVisited_;
  std::vector<Index> cores_;
  Index groupCount_ = 0;
};

}  // namespace

ModelDescription describeDbscan() {
  return {.name = "dbscan",
          .view = "density",
          .scaling = Scaling::standard,
          .parameters = {Parameter::number("radius", {}, {0, 1e52}, {0, 2}),
                         Parameter::whole("minRows", 5, {1, 1000}, {1, 20})},
          .steps = {"step.scaling", "step.dbscan.start", "step.dbscan.row", "step.dbscan.group", "step.dbscan.done"},
          .create = create<Dbscan>};
}

}  // namespace plainfit
