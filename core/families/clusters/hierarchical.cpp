#include "families/clusters/hierarchical.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "families/clusters/agglomeration.h"
#include "model/grouping.h"
#include "model/narration.h"

namespace plainfit {
namespace {

class Hierarchical final : public Model {
 public:
  explicit Hierarchical(const Task& task)
      : data_(withinRows(task.data, 5000)),
        linkage_(task.settings.choice<Linkage>("linkage", {"ward", "complete", "average", "single"})),
        points_(data_->encoder().encode(data_->train().features)),
        k_(std::min(task.settings.whole("k"), points_.rows())),
        groups_(points_.rows()) {
    std::iota(groups_.begin(), groups_.end(), 0);
    if (k_ < task.settings.whole("k"))
      notify({"notice.fewer-groups", {{"k", task.settings.whole("k")}, {"count", k_}}});
  }

  Steps learn() override {
    if (data_->encoder().isScaled())
      co_yield Step(Level::epoch, "step.scaling", [&] { return scalingTold(data_->encoder()); });
    co_yield Step(Level::epoch, "step.merging.start", [&] { return Record{{"count", points_.rows()}}; });
    Agglomeration agglomeration(points_.rows(), linkage_);
    co_yield silently(agglomeration.measure(&points_));
    std::vector<std::vector<Index>> members(points_.rows());
    for (Index point = 0; point < members.size(); ++point) members[point] = {point};

    for (Index left = points_.rows(); left > 1; --left) {
      const Agglomeration::Merge merge = merges_.emplace_back(agglomeration.mergeNearest());
      std::vector<Index>& kept = members[merge.groups[0]];
      const Index keptBefore = kept.size();
      for (const Index point : std::exchange(members[merge.groups[1]], {})) {
        kept.push_back(point);
        if (left > k_) groups_[point] = static_cast<double>(merge.groups[0]);
      }
      // The last few merges are the outline of the story.
      co_yield Step(left <= 12 ? Level::epoch : Level::example, "step.merging.merge",
                    [&] { return mergeTold(kept, keptBefore, merge.height); });
    }
    co_yield Step(Level::epoch, "step.merging.cut",
                  [&] { return Record{{"k", k_}, {"sizes", groupSizes(numberedGroups(*data_, groups_))}}; });
  }

  [[nodiscard]] std::optional<std::vector<double>> assignments() const override {
    return numberedGroups(*data_, groups_);
  }

  /// A merge names each of its groups by that one's first row.
  [[nodiscard]] Record learned() const override {
    const std::vector<Index>& rows = data_->train().rows;
    return {{"heights", listOf(merges_, [](const auto& merge) { return merge.height; })},
            {"merges",
             listOf(merges_, [&](const auto& merge) { return List{rows[merge.groups[0]], rows[merge.groups[1]]}; })},
            {"sizes", groupSizes(numberedGroups(*data_, groups_))}};
  }

 private:
  [[nodiscard]] std::vector<double> meanOf(std::span<const Index> points) const {
    std::vector<double> centre(points_.columns());
    for (const Index point : points) addScaled(centre, 1 / static_cast<double>(points.size()), points_[point]);
    return centre;
  }

  /// The two rows whose distance a single or a complete linkage takes.
  [[nodiscard]] std::array<Index, 2> decidingPair(std::span<const Index> first, std::span<const Index> second) const {
    std::array pair{first.front(), second.front()};
    const double sign = linkage_ == Linkage::single ? 1 : -1;
    double least = std::numeric_limits<double>::infinity();
    for (const Index one : first) {
      for (const Index other : second) {
        const double key = sign * squaredDistance(points_[one], points_[other]);
        if (key < least) pair = {one, other};
        least = std::min(least, key);
      }
    }
    return pair;
  }

  [[nodiscard]] Formula heightTold(std::span<const Index> first, std::span<const Index> second, double height) const {
    const Index a = first.size();
    const Index b = second.size();
    if (a + b > 2 && linkage_ == Linkage::ward) {
      return Formula().add("√", "(", 2, "×", a, "×", b, "/", "(", a, "+", b, ")", ")", "×",
                           std::sqrt(squaredDistance(meanOf(first), meanOf(second))), "=", height);
    }
    if (a + b > 2 && linkage_ == Linkage::average) {
      Formula sum;
      sum.meanOf(a * b, [&](Index pair) {
        sum.add(std::sqrt(squaredDistance(points_[first[pair / b]], points_[second[pair % b]])));
      });
      return sum.add("=", height);
    }
    const auto [one, other] = decidingPair(first, second);
    return distanceFormula(data_->encoder(), data_->train().features[one], data_->train().features[other], height);
  }

  [[nodiscard]] Record mergeTold(std::span<const Index> both, Index firstCount, double height) const {
    constexpr std::array linkageNames{"ward", "complete", "average", "single"};
    const std::span<const Index> first = both.first(firstCount);
    const std::span<const Index> second = both.subspan(firstCount);
    return {{"first", someRowRefs(*data_, first)},
            {"second", someRowRefs(*data_, second)},
            {"linkage", both.size() == 2 ? "rows" : linkageNames.at(static_cast<Index>(linkage_))},
            {"sum", heightTold(first, second, height)}};
  }

  const Dataset* data_;
  Linkage linkage_;
  Matrix points_;
  Index k_;
  /// For each point, the first point of its group. They stay as they are once k are left.
  std::vector<double> groups_;
  std::vector<Agglomeration::Merge> merges_;
};

}  // namespace

ModelDescription describeHierarchical() {
  return {.name = "hierarchical",
          .view = "dendrogram",
          .scaling = Scaling::standard,
          .parameters = {Parameter::choice("linkage", {"ward", "complete", "average", "single"}),
                         Parameter::whole("k", 3, {1, 5000}, {1, 10})},
          .steps = {"step.scaling", "step.merging.start", "step.merging.merge", "step.merging.cut"},
          .create = create<Hierarchical>};
}

}  // namespace plainfit
