#include "families/clusters/k_means.h"

#include <algorithm>

#include "base/node.h"
#include "families/clusters/k_means_drill.h"
#include "families/clusters/lloyd.h"
#include "model/narration.h"

namespace plainfit {
namespace {

constexpr Index mostGroups = 200;

std::vector<std::string> namesIn(const Settings& settings) {
  std::vector<std::string> names;
  for (const Node& name : Node(settings.value("names"), "names").items()) names.push_back(name.text());
  return names;
}

Index groupCountIn(const Settings& settings) {
  const Index given = Node(settings.value("centres"), "centres").list().size();
  return static_cast<Index>(settings.numberOr("k", static_cast<double>(given == 0 ? 3 : std::min(given, mostGroups))));
}

/// Scaled as the points are.
Matrix givenCentres(const Settings& settings, const Encoder& encoder, Index k) {
  const std::vector<Node> given = Node(settings.value("centres"), "centres").items();
  const auto fits = [&](const Node& centre) { return centre.list().size() == encoder.placeCount(); };
  if (!given.empty() && (given.size() != k || !std::ranges::all_of(given, fits)))
    throw Problem("problem.centres", {{"k", k}, {"count", encoder.placeCount()}});
  Matrix centres(given.size(), encoder.size());
  for (Index group = 0; group < given.size(); ++group) {
    const std::vector<Node> places = given[group].items();
    for (Index axis = 0; axis < encoder.size(); ++axis) {
      const Input& input = encoder.inputs()[axis];
      centres[group][axis] = (places[input.place].number(-largestNumber, largestNumber) - input.offset) / input.spread;
    }
  }
  return centres;
}

class KMeans final : public PredictingModel, public Drill {
 public:
  explicit KMeans(const Task& task)
      : task_(task),
        narration_(*task.data, namesIn(task.settings)),
        k_(groupCountIn(task.settings)),
        points_(encoder().encode(task.data->train().features)),
        lloyd_(points_, givenCentres(task.settings, encoder(), k_), narration_) {}

  Steps learn() override {
    if (encoder().isScaled()) co_yield Step(Level::epoch, "step.scaling", [&] { return scalingTold(encoder()); });
    co_yield lloyd_.run(k_, task_.settings.whole("rounds"), Random(task_.seed));
    if (!lloyd_.hasConverged()) notify({"notice.still-falling", {}});
    const Index filled = centres().rows() - static_cast<Index>(std::ranges::count(lloyd_.sizes(), 0));
    if (filled < k_) notify({"notice.fewer-groups", {{"k", k_}, {"count", filled}}});
  }

  [[nodiscard]] Record learned() const override {
    return {{"centres", narration_.inTableUnits(centres())},
            {"inertia", lloyd_.inertia()},
            {"sizes", listOf(lloyd_.sizes())}};
  }

  [[nodiscard]] std::optional<std::vector<double>> assignments() const override {
    std::vector<double> groups(task_.data->table().rowCount, missing);
    for (Index point = 0; point < points_.rows() && lloyd_.isAssigned(); ++point)
      groups[task_.data->train().rows[point]] = static_cast<double>(lloyd_.groups()[point]);
    return groups;
  }

  [[nodiscard]] Value losses() const override { return lloyd_.inertias().points(); }
  [[nodiscard]] Record chosenSettings() const override { return {{"k", k_}}; }

  [[nodiscard]] Record snapshot() const override {
    return {{"trail", listOf(lloyd_.trail(), [&](const Matrix& then) { return narration_.inTableUnits(then); })},
            {"losses", losses()}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), 0);
    if (centres().rows() == 0) return predictions;
    const Matrix points = encoder().encode(features);
    Grouping nearest(points);
    nearest.assignAll(centres());
    predictions.values.assign(nearest.groups().begin(), nearest.groups().end());
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    const double nearest = predict(Matrix::ofRow(query.features)).values[0];
    return narration_.tellPrediction(std::move(query.features), &centres(), nearest);
  }

  [[nodiscard]] const Drill* drill() const override { return this; }

  [[nodiscard]] std::optional<DrillPart> partAfter(std::string_view code, Index /*partsBefore*/) const override {
    if (code != "step.means.assign" && code != "step.means.update") return std::nullopt;
    return lloyd_.hasJustAssigned() ? byHand().assigningPart(centres(), lloyd_.groups())
                                    : byHand().movingPart(centres(), lloyd_.groups());
  }

  [[nodiscard]] std::optional<List> redo(const std::vector<List>& earlier, Slip slip) const override {
    if (lloyd_.hasJustAssigned()) return byHand().assign(earlier.empty() ? byHand().listed(centres()) : earlier.back());
    return byHand().move(earlier.empty() ? GroupingByHand::listed(lloyd_.groups()) : earlier.back(), slip);
  }

 private:
  [[nodiscard]] const Encoder& encoder() const { return task_.data->encoder(); }
  [[nodiscard]] const Matrix& centres() const { return lloyd_.centres(); }
  [[nodiscard]] GroupingByHand byHand() const { return {*task_.data, points_, centres().rows()}; }

  Task task_;
  GroupNarration narration_;
  Index k_;
  Matrix points_;
  Lloyd lloyd_;
};

}  // namespace

ModelDescription describeKMeans() {
  return {.name = "k-means",
          .view = "groups",
          .scaling = Scaling::standard,
          .seeded = true,
          .hasDrill = true,
          .plainest = true,
          .readsImages = true,
          .parameters = {Parameter::whole("k", {}, {1, mostGroups}, {1, 10}),
                         Parameter::whole("rounds", 1000, {1, 100000}, {1, 50}).rarelyNeeded(),
                         Parameter::structure("centres", List()).setInPicture(), Parameter::structure("names", List())},
          .steps = {"step.scaling", "step.means.draw", "step.means.start", "step.means.row", "step.means.assign",
                    "step.means.move", "step.means.empty", "step.means.stays-empty", "step.means.update", "step.query",
                    "step.scale", "step.means.distance", "step.means.answer"},
          .create = create<KMeans>};
}

}  // namespace plainfit
