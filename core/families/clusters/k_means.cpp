#include "families/clusters/k_means.h"

#include <algorithm>
#include <cmath>

#include "base/node.h"
#include "base/random.h"
#include "families/clusters/fast/grouping.h"
#include "families/clusters/k_means_drill.h"
#include "model/narration.h"
#include "model/trace.h"

namespace plainfit {
namespace {

constexpr Index mostGroups = 200;

class KMeans final : public PredictingModel, public Drill {
 public:
  explicit KMeans(const Task& task)
      : data_(task.data),
        settings_(task.settings),
        random_(task.seed),
        points_(encoder().encode(data_->train().features)),
        grouping_(points_),
        centres_(0, encoder().size()) {
    for (const Node& name : Node(settings_.value("names"), "names").items()) names_.push_back(name.text());
    const std::vector<Node> given = Node(settings_.value("centres"), "centres").items();
    k_ = static_cast<Index>(
        settings_.numberOr("k", static_cast<double>(given.empty() ? 3 : std::min(given.size(), mostGroups))));
    const auto fits = [&](const Node& centre) { return centre.list().size() == encoder().placeCount(); };
    if (!given.empty() && (given.size() != k_ || !std::ranges::all_of(given, fits))) {
      throw Problem("problem.centres", {{"k", k_}, {"count", encoder().placeCount()}});
    }
    for (const Node& centre : given) {
      const std::vector<Node> places = centre.items();
      std::vector<double> scaled;
      for (const Input& input : encoder().inputs())
        scaled.push_back((places[input.place].number(-largestNumber, largestNumber) - input.offset) / input.spread);
      addCentre(scaled);
    }
  }

  Steps learn() override {
    if (encoder().isScaled()) co_yield Step(Level::epoch, "step.scaling", [&] { return scalingTold(encoder()); });
    if (centres_.rows() == 0) co_yield drawCentres();
    recordCentres();
    co_yield Step(Level::epoch, "step.means.start", [&] { return Record{{"count", centres_.rows()}}; });
    for (Index round = 1;; ++round) {
      co_yield assign();
      const Index changes = grouping_.sums().changes;
      inertia_ = grouping_.sums().squares;
      losses_.add(static_cast<double>(round), inertia_);
      co_yield Step(Level::epoch, "step.means.assign",
                    [&] { return Record{{"round", round}, {"count", changes}, {"inertia", inertia_}}; });
      if (changes == 0) break;
      if (round > settings_.whole("rounds")) {
        notify({"notice.still-falling", {}});
        break;
      }
      co_yield moveCentres();
      recordCentres();
      co_yield Step(Level::epoch, "step.means.update", [&] { return Record{{"round", round}}; });
    }
    const auto filled = k_ - static_cast<Index>(std::ranges::count(sizes(), 0)) - (k_ - centres_.rows());
    if (filled < k_) notify({"notice.fewer-groups", {{"k", k_}, {"count", filled}}});
  }

  [[nodiscard]] Record learned() const override {
    List assignments(data_->table().rowCount);
    for (Index example = 0; example < points_.rows() && isAssigned(); ++example)
      assignments[data_->train().rows[example]] = grouping_.groups()[example];
    return {{"centres", centresInTableUnits()},
            {"assignments", std::move(assignments)},
            {"inertia", inertia_},
            {"sizes", listOf(sizes())}};
  }

  [[nodiscard]] Value losses() const override { return losses_.points(); }

  [[nodiscard]] Record snapshot() const override { return {{"trail", trail_}, {"losses", losses()}}; }
  [[nodiscard]] Record chosenSettings() const override { return {{"k", k_}}; }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), 0);
    if (centres_.rows() == 0) return predictions;
    const Matrix points = encoder().encode(features);
    Grouping nearest(points);
    nearest.assignAll(centres_);
    predictions.values.assign(nearest.groups().begin(), nearest.groups().end());
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    if (centres_.rows() == 0) co_return;
    co_yield tellScaling(&encoder(), query.features);
    const std::vector<double> point = encoder().encode(query.features);
    for (Index group = 0; group < centres_.rows(); ++group) {
      co_yield Step(Level::example, "step.means.distance", [&] {
        Formula sum;
        sum.add("√", "(").series(point.size(), "+",
                                 [&](Index axis) { sum.add("(", point[axis], "−", centres_[group][axis], ")", "²"); });
        return Record{{"group", nameOf(group)},
                      {"sum", sum.add(")", "=", std::sqrt(squaredDistance(point, centres_[group])))}};
      });
    }
    const auto nearest = static_cast<Index>(predict(Matrix::ofRow(query.features)).values[0]);
    co_yield Step(Level::epoch, "step.means.answer", [&] { return Record{{"group", nameOf(nearest)}}; });
  }

  [[nodiscard]] const Drill* drill() const override { return this; }

  [[nodiscard]] std::optional<DrillPart> partAfter(std::string_view code, Index /*partsBefore*/) const override {
    if (code != "step.means.assign" && code != "step.means.update") return std::nullopt;
    const GroupingByHand hand(*data_, points_, centres_.rows());
    return hasJustAssigned_ ? hand.assigningPart(centres_, grouping_.groups())
                            : hand.movingPart(centres_, grouping_.groups());
  }

  [[nodiscard]] std::optional<List> redo(const std::vector<List>& earlier, Slip slip) const override {
    const GroupingByHand hand(*data_, points_, centres_.rows());
    if (hasJustAssigned_) return hand.assign(earlier.empty() ? hand.listed(centres_) : earlier.back());
    return hand.move(earlier.empty() ? GroupingByHand::listed(grouping_.groups()) : earlier.back(), slip);
  }

 private:
  [[nodiscard]] const Encoder& encoder() const { return data_->encoder(); }
  [[nodiscard]] bool isAssigned() const { return !grouping_.sums().sizes.empty(); }
  [[nodiscard]] Value nameOf(Index group) const {
    return group < names_.size() && !names_[group].empty() ? labelRef(names_[group]) : Value(group + 1);
  }

  [[nodiscard]] std::vector<Index> sizes() const {
    return isAssigned() ? grouping_.sums().sizes : std::vector<Index>(centres_.rows());
  }

  void addCentre(Numbers centre) {
    centres_.reshape(centres_.rows() + 1, encoder().size());
    copyInto(centres_[centres_.rows() - 1], centre);
  }

  /// A feature that was left out for being constant has its one value.
  [[nodiscard]] List centresInTableUnits() const {
    return listOf(centres_.rows(), [&](Index group) {
      std::vector<double> places = encoder().placesOf(data_->typicalFeatures());
      for (Index axis = 0; axis < encoder().size(); ++axis) {
        const Input& input = encoder().inputs()[axis];
        places[input.place] = (centres_[group][axis] * input.spread) + input.offset;
      }
      return listOf(places);
    });
  }

  void recordCentres() {
    constexpr Index mostRecorded = 20000;
    if (trail_.size() * centres_.cells().size() < mostRecorded) trail_.add(centresInTableUnits());
  }

  Steps drawCentres() {
    std::vector<double> gaps(points_.rows(), 1);
    // With every row on a centre already, no further centre can be drawn.
    while (centres_.rows() < k_ && sum(gaps) > 0) {
      const Index example = random_.weighted(gaps);
      const double chance = gaps[example] / sum(gaps);
      addCentre(points_[example]);
      for (Index other = 0; other < gaps.size(); ++other) {
        const double gap = squaredDistance(points_[other], points_[example]);
        gaps[other] = centres_.rows() == 1 ? gap : std::min(gaps[other], gap);
      }
      co_yield Step(Level::example, "step.means.draw", [&] {
        return Record{{"group", nameOf(centres_.rows() - 1)},
                      {"row", rowRef(data_->train().rows[example])},
                      {"first", centres_.rows() == 1},
                      {"chance", chance}};
      });
      co_yield Step();
    }
  }

  Steps assign() {
    hasJustAssigned_ = true;
    constexpr Index mostRowsToldInDetail = 300;
    const Index blocksBetweenPauses = 1 + (15'000 / (1 + centres_.cells().size()));
    for (Index block = 0; block < grouping_.blockCount(); ++block) {
      grouping_.assign(centres_, block);
      if (block % blocksBetweenPauses == 0) co_yield Step();
    }
    for (Index example = 0; example < points_.rows() && points_.rows() <= mostRowsToldInDetail; ++example) {
      co_yield Step(Level::detail, "step.means.row", [&] {
        const List distances = listOf(centres_.rows(), [&](Index group) {
          return std::sqrt(squaredDistance(points_[example], centres_[group]));
        });
        return Record{{"row", rowRef(data_->train().rows[example])},
                      {"distances", distances},
                      {"group", nameOf(static_cast<Index>(grouping_.groups()[example]))}};
      });
    }
  }

  [[nodiscard]] std::vector<double> gapsToCentres() const {
    std::vector<double> gaps(points_.rows());
    for (Index example = 0; example < gaps.size(); ++example)
      gaps[example] = squaredDistance(points_[example], centres_[static_cast<Index>(grouping_.groups()[example])]);
    return gaps;
  }

  Steps moveCentres() {
    hasJustAssigned_ = false;
    const Matrix& totals = grouping_.sums().totals;
    std::vector<double> gaps = std::ranges::count(sizes(), 0) > 0 ? gapsToCentres() : std::vector<double>();
    for (Index group = 0; group < centres_.rows(); ++group) {
      const auto size = static_cast<double>(grouping_.sums().sizes[group]);
      if (size > 0) {
        for (Index axis = 0; axis < centres_.columns(); ++axis) centres_[group][axis] = totals[group][axis] / size;
        co_yield Step(Level::example, "step.means.move", [&] { return moveTold(group); });
        continue;
      }

      const auto farthest = static_cast<Index>(std::ranges::max_element(gaps) - gaps.begin());
      const bool canMove = std::exchange(gaps[farthest], 0) > 1e-24 * (1 + dot(points_[farthest], points_[farthest]));
      if (canMove) copyInto(centres_[group], points_[farthest]);
      co_yield Step(Level::epoch, canMove ? "step.means.empty" : "step.means.stays-empty", [&] {
        return Record{{"group", nameOf(group)}, {"row", canMove ? rowRef(data_->train().rows[farthest]) : Value()}};
      });
    }
  }

  [[nodiscard]] Record moveTold(Index group) const {
    std::vector<Index> members = indexesBelow(points_.rows());
    std::erase_if(members, [&](Index example) { return grouping_.groups()[example] != static_cast<double>(group); });
    const List means = listOf(encoder().size(), [&](Index axis) {
      const Input& input = encoder().inputs()[axis];
      Formula formula;
      formula.add(input.ref(), "=").meanOf(members.size(), [&](Index member) {
        formula.add(input.told(input.unscaled(data_->train().features[members[member]])));
      });
      return members.size() == 1 ? formula
                                 : formula.add("=", input.told((centres_[group][axis] * input.spread) + input.offset));
    });
    const Index count = members.size();
    members.resize(std::min<Index>(count, 400));
    return {{"group", nameOf(group)},
            {"count", count},
            {"rows", trainingRowRefs(*data_, members, std::identity())},
            {"means", means}};
  }

  const Dataset* data_;
  Settings settings_;
  Random random_;
  Matrix points_;
  Grouping grouping_;
  Matrix centres_;
  Index k_ = 0;
  bool hasJustAssigned_ = false;
  std::vector<std::string> names_;
  double inertia_ = missing;
  List trail_;
  Trace losses_;
};

}  // namespace

ModelDescription describeKMeans() {
  return {.name = "k-means",
          .view = "groups",
          .scaling = Scaling::standard,
          .seeded = true,
          .hasDrill = true,
          .parameters = {Parameter::whole("k", {}, {1, mostGroups}, {1, 10}),
                         Parameter::whole("rounds", 1000, {1, 100000}, {1, 50}).rarelyNeeded(),
                         Parameter::structure("centres", List()).setInPicture(), Parameter::structure("names", List())},
          .steps = {"step.scaling", "step.means.draw", "step.means.start", "step.means.row", "step.means.assign",
                    "step.means.move", "step.means.empty", "step.means.stays-empty", "step.means.update", "step.query",
                    "step.scale", "step.means.distance", "step.means.answer"},
          .create = create<KMeans>};
}

}  // namespace plainfit
