#include "models/knn.h"

#include <cmath>
#include <limits>

#include "models/knn_story.h"
#include "models/parts/kd_tree.h"
#include "models/parts/telling.h"
#include "models/parts/vote.h"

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
        points_(data_->encoder().encode(data_->train().features)) {
    if (k_ > points_.rows()) throw Problem("problem.k-above-rows", {{"k", k_}, {"count", points_.rows()}});
    for (const Input& input : data_->encoder().inputs()) offsetSize_ += square(input.offset / input.spread);
    offsetSize_ = std::sqrt(offsetSize_);
  }

  Steps learn() override {
    co_yield Step(Level::epoch, "step.knn.store", [&] { return Record{{"count", points_.rows()}}; });
    if (!wantsTree(settings_, points_)) co_return;
    for (Job building = tree_.build(&points_, settings_.whole("leafSize")); building.next();) co_yield Step();
    hasTree_ = true;
    co_yield Step(Level::epoch, "step.knn.build-tree",
                  [&] { return Record{{"count", (tree_.cells().size() + 1) / 2}}; });
  }

  [[nodiscard]] Record learned() const override { return {{"storedRows", points_.rows()}}; }

  /// The k-d tree's cells, where the learner has asked for one and it is small enough to draw.
  [[nodiscard]] Record snapshot() const override {
    if (!showsTree()) return {};
    return {{"cells", listOf(tree_.cells(), [&](const KdTree::Cell& cell) {
               const Input& input = data_->encoder().inputs()[cell.axis];
               return Record{{"lower", cell.lower},
                             {"count", cell.count},
                             {"feature", input.label ? Value() : Value(input.feature)},
                             {"boundary", (cell.boundary * input.spread) + input.offset}};
             })}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    const Matrix queries = data_->encoder().encode(features);
    Predictions predictions(queries.rows(), data_->classCount());
    Nearest nearest(k_);
    Vote vote = newVote();
    for (Index query = 0; query < queries.rows(); ++query) {
      find(queries[query], nearest);
      vote.count(nearest.chosen(), nearest.rounding());
      predictions.values[query] = vote.answer();
      predictions.tied[query] = vote.leadingClasses().size() > 1 || vote.dependsOnTie(nearest);
      const double total = sum(vote.weights());
      for (Index label = 0; label < data_->classCount(); ++label) {
        predictions.chances[query][label] = vote.classWeights()[label] / total;
      }
    }
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override { return tellKnn(search(std::move(query))); }

  [[nodiscard]] Record details(const Query& query) const override {
    const KnnSearch found = search(query);
    const auto chosen = found.nearest.chosen();
    Record details{
        {"neighbours", listOf(chosen, [&](const Neighbour& near) { return data_->train().rows[near.example]; })},
        {"distances", listOf(chosen, [](const Neighbour& near) { return near.distance; })}};
    if (showsTree()) {
      details.push_back({"visits", listOf(found.visits, [](const KdTree::Visit& visit) {
                           return Record{{"cell", visit.cell}, {"skipped", visit.skipped}};
                         })});
    }
    return details;
  }

 private:
  [[nodiscard]] bool showsTree() const {
    return hasTree_ && settings_.is("search", "kd-tree") && tree_.cells().size() < 2048;
  }
  [[nodiscard]] Vote newVote() const { return {*data_, settings_.is("weights", "distance")}; }

  /// Each coordinate is off by a share of its unscaled size, and the rows that matter lie near the query.
  /// The spreads are off in the same way, which shifts a distance by a share of itself.
  [[nodiscard]] Rounding roundingAround(Numbers query) const {
    constexpr double epsilon = std::numeric_limits<double>::epsilon();
    return {.fixed = 4 * epsilon * (std::sqrt(dot(query, query)) + offsetSize_),
            .relative = epsilon * (static_cast<double>(query.size()) + 8 + (4 * offsetSize_))};
  }

  void find(Numbers query, Nearest& nearest, std::vector<KdTree::Visit>* visits = nullptr) const {
    nearest.reset(roundingAround(query));
    if (hasTree_) {
      tree_.search(query, nearest, visits);
    } else {
      searchByBruteForce(points_, query, nearest);
    }
    nearest.settle();
  }

  [[nodiscard]] KnnSearch search(Query query) const {
    KnnSearch found{.data = data_,
                    .points = &points_,
                    .tree = hasTree_ ? &tree_ : nullptr,
                    .features = std::move(query.features),
                    .nearest = Nearest(k_),
                    .vote = newVote()};
    find(data_->encoder().encode(found.features), found.nearest, &found.visits);
    found.vote.count(found.nearest.chosen(), found.nearest.rounding());
    return found;
  }

  const Dataset* data_;
  Settings settings_;
  Index k_;
  Matrix points_;
  double offsetSize_ = 0;
  KdTree tree_;
  bool hasTree_ = false;
};

ModelDescription describeKnn(std::string name, TargetKind target, std::vector<std::string> steps) {
  steps.insert(steps.end(), {"step.knn.store", "step.knn.build-tree", "step.query", "step.knn.distance",
                             "step.knn.visit-cell", "step.knn.skip-cell", "step.knn.tree-saving", "step.knn.rank",
                             "step.knn.nearest", "step.knn.tie", "step.knn.weights", "step.knn.exact-match"});
  return {
      .name = std::move(name),
      .view = "neighbours",
      .target = target,
      .scaling = Scaling::range,
      .lazy = true,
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
