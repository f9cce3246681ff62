#include "families/clusters/dbscan.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "families/clusters/fast/radius_search.h"
#include "model/grouping.h"
#include "model/narration.h"

namespace plainfit {
namespace {

std::vector<Index> inOrder(const std::vector<Index>& points) {
  std::vector<Index> order = orderOf(std::vector<double>(points.begin(), points.end()));
  for (Index& place : order) place = points[place];
  return order;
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
  const Sieve sieve(points);
  std::array nearest{Nearest(k), Nearest(k)};
  const std::vector<Index> sample =
      sampleBelow(points.rows(), std::clamp<Index>(mostDistances / points.cells().size(), 10, 300));
  for (Index first = 0; first < sample.size(); first += 2) {
    const Index count = std::min<Index>(2, sample.size() - first);
    for (Nearest& each : nearest) each.reset({});
    sieve.search({points[sample[first]], points[sample[first + count - 1]]}, nearest);
    for (Nearest& each : std::span(nearest).first(count)) {
      each.settle();
      reaches.push_back(each.chosen().back().distance);
    }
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
        search_(points_, radius_),
        groups_(points_.rows(), missing),
        isVisited_(points_.rows()) {}

  Steps learn() override {
    if (data_->encoder().isScaled())
      co_yield Step(Level::epoch, "step.scaling", [&] { return scalingTold(data_->encoder()); });
    co_yield silently(search_.prepare());
    co_yield Step(Level::epoch, "step.dbscan.start", [&] { return Record{{"radius", radius_}, {"count", minRows_}}; });
    for (Index point = 0; point < points_.rows(); ++point) {
      if (!isVisited_[point]) co_yield growFrom(point);
    }
    co_yield Step(Level::epoch, "step.dbscan.done", [&] {
      const std::vector<Index> left = noise();
      return Record{{"groups", groupCount_},
                    {"rows", someRowRefs(*data_, left)},
                    {"sum", Formula().add(points_.rows(), "−", points_.rows() - left.size(), "=", left.size())}};
    });
  }

  [[nodiscard]] std::optional<std::vector<double>> assignments() const override {
    return numberedGroups(*data_, groups_);
  }

  [[nodiscard]] double progress() const override {
    return static_cast<double>(std::ranges::count_if(isVisited_, &Flag::isSet)) / static_cast<double>(points_.rows());
  }

  [[nodiscard]] Record learned() const override {
    return {{"groups", groupCount_},
            {"sizes", groupSizes(numberedGroups(*data_, groups_))},
            {"noise", noise().size()},
            {"coreRows", listOf(inOrder(cores_), [&](Index point) { return data_->train().rows[point]; })}};
  }

  [[nodiscard]] Record chosenSettings() const override { return {{"radius", radius_}}; }
  [[nodiscard]] Record usualRanges() const override {
    return usualRadius_ > 0 ? Record{{"radius", List{0, 4 * usualRadius_}}} : Record();
  }

 private:
  [[nodiscard]] std::vector<Index> noise() const {
    std::vector<Index> points = indexesBelow(points_.rows());
    std::erase_if(points, [&](Index point) { return !isMissing(groups_[point]) || !isVisited_[point]; });
    return points;
  }

  Steps growFrom(Index seed) {
    const auto group = static_cast<double>(groupCount_);
    std::vector<Index> queue{seed};
    std::vector<Index> members;
    isVisited_[seed] = true;
    for (Index next = 0; next < queue.size(); ++next) {
      const Index point = queue[next];
      const std::vector<Index>& near = search_.around(point, queue[std::min(next + 1, queue.size() - 1)]);
      if (search_.isSlow()) co_yield Step();
      const bool isCore = near.size() >= minRows_;
      if (isCore) cores_.push_back(point);
      for (const Index other : isCore ? std::span(near) : std::span<const Index>()) {
        if (isMissing(groups_[other])) groups_[members.emplace_back(other)] = group;
        if (!std::exchange(isVisited_[other], true)) queue.push_back(other);
      }
      co_yield Step(Level::example, "step.dbscan.row", [&] { return visitTold(point, near, isCore, next == 0); });
    }
    if (isMissing(groups_[seed])) co_return;
    ++groupCount_;
    co_yield Step(Level::epoch, "step.dbscan.group",
                  [&] { return Record{{"count", members.size()}, {"rows", someRowRefs(*data_, inOrder(members))}}; });
  }

  [[nodiscard]] Record visitTold(Index point, const std::vector<Index>& near, bool isCore, bool isSeed) const {
    constexpr std::array kinds{"border", "noise", "core", "seed"};
    return {{"row", rowRef(data_->train().rows[point])},
            {"rows", someRowRefs(*data_, inOrder(near))},
            {"kind", kinds.at((isCore ? 2 : 0) + (isSeed ? 1 : 0))},
            {"test", Formula().add(near.size(), isCore ? "≥" : "<", minRows_)}};
  }

  const Dataset* data_;
  Index minRows_;
  Matrix points_;
  double usualRadius_;
  double radius_;
  RadiusSearch search_;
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
