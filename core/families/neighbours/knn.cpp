#include "families/neighbours/knn.h"

#include "families/neighbours/fast/repeats.h"
#include "families/neighbours/narration.h"
#include "families/neighbours/neighbourhood.h"
#include "model/narration.h"

namespace plainfit {
namespace {

/// With few rows or many dimensions a tree would skip too little to pay for itself.
bool wantsTree(const Settings& settings, const Matrix& points) {
  if (points.columns() == 0 || settings.is("search", "brute-force")) return false;
  return settings.is("search", "kd-tree") || (points.rows() > 50 && points.columns() <= 10);
}

class Knn final : public PredictingModel {
 public:
  explicit Knn(const Task& task)
      : data_(task.data),
        settings_(task.settings),
        k_(settings_.whole("k")),
        neighbourhood_(*data_, data_->encoder().encode(data_->train().features), k_) {
    if (k_ > rowCount()) throw Problem("problem.k-above-rows", {{"k", k_}, {"count", rowCount()}});
  }

  Steps learn() override {
    co_yield tellClassWeights(data_);

    co_yield Step(Level::epoch, "step.knn.store", [&] { return Record{{"count", rowCount()}}; });
    const auto leafSize =
        wantsTree(settings_, neighbourhood_.points()) ? std::optional(settings_.whole("leafSize")) : std::nullopt;
    co_yield silently(neighbourhood_.prepare(leafSize));
    co_yield silently(leaveOutRepeats(leafSize));
    if (!leafSize) co_return;
    co_yield Step(Level::epoch, "step.knn.build-tree",
                  [&] { return Record{{"count", (neighbourhood_.tree()->cells().size() + 1) / 2}}; });
  }

  [[nodiscard]] Record learned() const override { return {{"storedRows", rowCount()}}; }

  /// The k-d tree's cells, where the learner has asked for one and it is small enough to draw.
  [[nodiscard]] Record snapshot() const override {
    if (!showsTree()) return {};
    return {{"cells", listOf(neighbourhood_.tree()->cells(), [&](const KdTree::Cell& cell) {
               const Input& input = data_->encoder().inputs()[cell.axis];
               return Record{{"lower", cell.lower},
                             {"count", cell.count},
                             {"feature", input.label ? Value() : Value(input.feature)},
                             {"boundary", (cell.boundary * input.spread) + input.offset}};
             })}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    const auto findAnswers = [&](const Matrix& queries) { return quickest().answerEach(queries, quickestVote()); };
    const Matrix queries = data_->encoder().encode(features);
    return knownAnswers_ ? knownAnswers_->answer(queries, findAnswers) : findAnswers(queries);
  }

  [[nodiscard]] Predictions predictTile(const Tile& tile) const override {
    return quickest().answerTile(tile, quickestVote());
  }

  [[nodiscard]] Steps explain(Query query) const override { return tellKnn(search(std::move(query))); }

  [[nodiscard]] Record details(const Query& query) const override {
    const KnnSearch found = search(query);
    const auto chosen = found.nearest.chosen();
    Record details{
        {"neighbours", listOf(chosen, [&](const Neighbour& near) { return data_->train().rows[near.example]; })},
        {"distances", listOf(chosen, [](const Neighbour& near) { return near.distance; })}};
    if (showsTree()) {
      details.add({"visits", listOf(found.visits, [](const KdTree::Visit& visit) {
                     return Record{{"cell", visit.cell}, {"skipped", visit.skipped}};
                   })});
    }
    return details;
  }

  [[nodiscard]] std::vector<std::string> tiedDetails(const Query& query) const override {
    if (search(query).nearest.leftOutATie()) return {"neighbours"};
    return {};
  }

 private:
  [[nodiscard]] Index rowCount() const { return data_->train().size(); }
  [[nodiscard]] bool showsTree() const {
    const KdTree* tree = neighbourhood_.tree();
    return tree != nullptr && settings_.is("search", "kd-tree") && tree->cells().size() < 2048;
  }
  [[nodiscard]] Vote newVote(Numbers ofExamples) const {
    return {*data_, ofExamples, settings_.is("weights", "distance")};
  }
  [[nodiscard]] Numbers targets() const { return data_->train().targets; }
  [[nodiscard]] const Neighbourhood& quickest() const { return fewer_ ? *fewer_ : neighbourhood_; }
  [[nodiscard]] Vote quickestVote() const { return newVote(fewer_ ? fewerTargets_ : targets()); }

  Job leaveOutRepeats(std::optional<Index> leafSize) {
    constexpr Index fewestWorthIt = 200;
    const Matrix& all = neighbourhood_.points();
    const auto [kept, spotCount] = Repeats(*data_, all, k_);
    if (all.rows() >= fewestWorthIt && 4 * spotCount < all.rows()) knownAnswers_.emplace();
    if (all.rows() - kept.size() < fewestWorthIt) co_return;
    Matrix points(kept.size(), all.columns());
    for (Index place = 0; place < kept.size(); ++place) {
      copyInto(points[place], all[kept[place]]);
      fewerTargets_.push_back(targets()[kept[place]]);
    }
    co_yield fewer_.emplace(*data_, std::move(points), k_).prepare(leafSize);
  }

  [[nodiscard]] KnnSearch search(Query query) const {
    KnnSearch found{.data = data_,
                    .points = &neighbourhood_.points(),
                    .tree = neighbourhood_.tree(),
                    .features = std::move(query.features),
                    .nearest = Nearest(k_),
                    .vote = newVote(targets())};
    neighbourhood_.find(data_->encoder().encode(found.features), found.nearest, &found.visits);
    found.vote.count(found.nearest.chosen(), found.nearest.rounding());
    return found;
  }

  const Dataset* data_;
  Settings settings_;
  Index k_;
  Neighbourhood neighbourhood_;
  /// For answers that are not told: the same without surplus repeats, if there are many.
  std::optional<Neighbourhood> fewer_;
  std::vector<double> fewerTargets_;
  mutable std::optional<KnownAnswers> knownAnswers_;
};

ModelDescription describeKnn(const char* name, TargetKind target, std::vector<const char*> steps) {
  steps.insert(steps.end(), {"step.knn.store", "step.knn.build-tree", "step.query", "step.knn.distance",
                             "step.knn.visit-cell", "step.knn.skip-cell", "step.knn.tree-saving", "step.knn.rank",
                             "step.knn.nearest", "step.knn.tie", "step.knn.weights", "step.knn.exact-match"});
  return {
      .name = name,
      .view = "neighbours",
      .algorithm = "knn",
      .target = target,
      .scaling = Scaling::range,
      .lazy = true,
      .givesChances = target == TargetKind::classes,
      .weighsClasses = target == TargetKind::classes,
      .readsImages = true,
      .parameters = {Parameter::whole("k", 3, {1, 1e6}, {1, 15}), Parameter::choice("weights", {"uniform", "distance"}),
                     Parameter::choice("search", {"auto", "brute-force", "kd-tree"}).rarelyNeeded(),
                     Parameter::whole("leafSize", 8, {1, 1000}, {1, 16}).rarelyNeeded()},
      .steps = std::move(steps),
      .create = create<Knn>};
}

}  // namespace

ModelDescription describeKnnClassifier() {
  return describeKnn("knn-classifier", TargetKind::classes, {"step.knn.tally", "step.knn.vote", "step.knn.tied-vote"});
}

ModelDescription describeKnnRegressor() {
  return describeKnn("knn-regressor", TargetKind::numbers, {"step.knn.mean", "step.knn.weighted-mean"});
}

}  // namespace plainfit
