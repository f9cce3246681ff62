#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/matrix.h"
#include "base/parameters.h"
#include "base/step.h"
#include "data/dataset.h"
#include "model/drill.h"
#include "model/packed_list.h"
#include "model/tile.h"

namespace plainfit {

struct Predictions {
  Predictions(Index count, Index classCount) : values(count, missing), chances(count, classCount), tied(count) {}

  /// Numbers or class numbers; `missing` where the model has no answer.
  std::vector<double> values;
  /// A column for each class, or no columns if the model knows no chances.
  Matrix chances;
  /// True where another way of breaking a tie would have given another answer.
  Flags tied;
};

/// One case to predict. For a row of the table, the true target is known too.
struct Query {
  std::vector<double> features;
  double truth = missing;
};

/// The half of a model that answers questions. It must answer at any step of learning, as the model then stands.
/// Features come in the table's own units.
class Predictor {
 public:
  virtual ~Predictor() = default;
  [[nodiscard]] virtual Predictions predict(const Matrix& features) const = 0;
  /// The same values and chances, for part of a map. A model may know a faster way for that.
  [[nodiscard]] virtual Predictions predictTile(const Tile& tile) const { return predict(tile.cells()); }
  /// What a result says for an answer, where there is no target column to take it from.
  [[nodiscard]] virtual Value written(double answer) const { return answer; }

  /// The arithmetic of one prediction.
  [[nodiscard]] virtual Steps explain(Query query) const = 0;
  /// What else there is to report or draw of one prediction. Each field becomes a list in the result.
  [[nodiscard]] virtual Record details(const Query& /*query*/) const { return {}; }

  /// More of the same that only its picture needs, and that is too much for a result.
  [[nodiscard]] virtual Record insides(const Query& /*query*/) const { return {}; }

  /// The names of those details that another way of breaking a tie would change.
  [[nodiscard]] virtual std::vector<std::string> tiedDetails(const Query& /*query*/) const { return {}; }

  /// For pictures of a model's insides: one series after another, each with a value for every row.
  [[nodiscard]] virtual std::vector<double> innerValues(const Matrix& /*features*/) const { return {}; }
};

/// Failing to learn is an outcome and not an error, since it is often the lesson. A model is `unfinished` if it was
/// left to go on until it had its answer, and met a limit first.
enum class Outcome : std::uint8_t { done, unfinished, diverged, collapsed };
constexpr std::array outcomeNames{"done", "unfinished", "diverged", "collapsed"};

/// The half of a model that learns. The constructor refuses unusable data with a Problem.
class Model {
 public:
  virtual ~Model() = default;
  /// The algorithm, written once: training, playing and stepping all drain this loop. It is called once.
  virtual Steps learn() = 0;
  /// What has been learned so far, in the table's own units.
  [[nodiscard]] virtual Record learned() const = 0;
  /// The rest of that: its lists that grow with the table.
  [[nodiscard]] virtual std::vector<PackedList> longLists() const { return {}; }
  /// What the model's picture needs besides.
  [[nodiscard]] virtual Record snapshot() const { return {}; }
  /// From one that describes the table: its own fields of the result, and the arithmetic of the figure at a path there.
  [[nodiscard]] virtual Record findings() const { return {}; }
  [[nodiscard]] virtual std::vector<Message> tellFigure(std::span<const std::string> /*path*/) const { return {}; }
  /// From a model that forms groups: for each row of the table its group's number, or `missing`.
  [[nodiscard]] virtual std::optional<std::vector<double>> assignments() const { return std::nullopt; }
  /// From a model that finds new coordinates: a row of them for each row of features. Others give no columns.
  [[nodiscard]] virtual Matrix projections(const Matrix& features) const { return {features.rows(), 0}; }
  /// Asked after each step of the level `epoch`: a copy whose `learn` goes on from there, or null. A model that learns
  /// for long gives them, so that stepping back need not replay it all.
  [[nodiscard]] virtual std::unique_ptr<Model> checkpoint() const { return nullptr; }
  /// About how large such a copy is, which decides how many are kept.
  [[nodiscard]] virtual Index checkpointBytes() const { return 1'000'000; }
  /// The share of learning that is done, from a model that knows it.
  [[nodiscard]] virtual double progress() const { return missing; }
  /// The loss so far as points of a curve, from a model that lowers one.
  [[nodiscard]] virtual Value losses() const { return {}; }
  /// The rows that a hypothesis covers, from a model that learns hypotheses and can read this one.
  [[nodiscard]] virtual std::optional<std::vector<Index>> rowsCoveredBy(const Value& /*hypothesis*/) const {
    return std::nullopt;
  }
  /// Null for a model that learns something other than answers.
  [[nodiscard]] virtual const Predictor* predictor() const { return nullptr; }
  /// Null for a model that has no updates to do by hand.
  [[nodiscard]] virtual const Drill* drill() const { return nullptr; }

  /// From a model whose update is too long for one part: the stages of one row's pass through it as it now stands.
  [[nodiscard]] virtual std::vector<std::unique_ptr<Drill>> passByHand() const { return {}; }
  /// The values that the model chose for parameters left to it.
  [[nodiscard]] virtual Record chosenSettings() const { return {}; }

  /// What sliders should span, for parameters whose usual values depend on the data.
  [[nodiscard]] virtual Record usualRanges() const { return {}; }

  [[nodiscard]] Outcome outcome() const { return outcome_; }
  [[nodiscard]] const std::vector<Message>& notices() const { return notices_; }

 protected:
  void endWith(Outcome outcome) { outcome_ = outcome; }
  void notify(Message notice) { notices_.push_back(std::move(notice)); }
  void stopShort(Message notice) {
    endWith(Outcome::unfinished);
    notify(std::move(notice));
  }
  void diverge(Message notice) {
    endWith(Outcome::diverged);
    notify(std::move(notice));
  }

 private:
  Outcome outcome_ = Outcome::done;
  std::vector<Message> notices_;
};

/// The usual case: one class is both halves.
class PredictingModel : public Model, public Predictor {
 public:
  /// A model that has diverged gives no answers: a finite but absurd one could be taken for a prediction.
  [[nodiscard]] const Predictor* predictor() const final { return outcome() == Outcome::diverged ? nullptr : this; }
};

/// All that a model is given. The data outlives the model.
struct Task {
  const Dataset* data = nullptr;
  Settings settings;
  std::uint64_t seed = 1;
  /// Where parameters that count only `afterLearning` are to be found once they have been changed, if they can be.
  const Settings* laterSettings = nullptr;

  [[nodiscard]] const Settings& presentSettings() const { return laterSettings != nullptr ? *laterSettings : settings; }
};

/// The data, unless it has more training rows than a model can take. Then it throws a Problem.
inline const Dataset* withinRows(const Dataset* data, Index most) {
  if (data->train().size() > most)
    throw Problem("problem.too-many-training-rows", {{"count", data->train().size()}, {"max", most}});
  return data;
}

/// The parameter `batchSize`, where 0 stands for all rows.
inline Index batchSizeFor(const Settings& settings, Index rowCount) {
  const Index wanted = settings.whole("batchSize");
  return wanted == 0 ? rowCount : std::min(wanted, rowCount);
}

/// What a model learns from: a table's cells, the words or the pictures in a table, or only its own parameters.
enum class InputKind : std::uint8_t { table, text, image, none };
/// `any` is for looking at a table: its target, if it has one, only sorts and colours the rows.
enum class TargetKind : std::uint8_t { classes, numbers, none, any };

/// A model's account of itself. Validation, controls, types, the reference page and the contract tests derive from
/// it, so nothing else needs to know a model by name.
struct ModelDescription {
  const char* name = "";
  /// The picture that draws it, among those of its family in web/families.
  const char* view = "";
  /// The name that it shares with its twin for the other kind of target, if it has one.
  const char* algorithm = nullptr;
  InputKind input = InputKind::table;
  TargetKind target = TargetKind::none;
  /// The scaling that suits it; none at all for a model that reads the features as they are.
  std::optional<Scaling> scaling;
  /// Whether the seed can change its result.
  bool seeded = false;
  /// Whether there is more to tell of a prediction than of learning.
  bool lazy = false;
  /// Whether its updates can be set as an exercise.
  bool hasDrill = false;
  /// Whether it learns nothing, since the learner sets it.
  bool byHand = false;
  /// Whether it needs exactly two classes, and whether it takes even numbers for labels.
  bool twoClasses = false;
  bool labelsOnly = false;
  /// Whether "no answer" is among its answers.
  bool mayAbstain = false;
  /// Whether it gives each class a chance, and whether it follows the data's class weights.
  bool givesChances = false;
  bool weighsClasses = false;
  /// Whether to reach for it first, for its input and target: it needs no tuning, and learns no rows by heart.
  bool plainest = false;
  /// Whether its features may be pictures.
  bool readsImages = false;
  std::vector<Parameter> parameters;
  /// The code of every step that it can tell.
  std::vector<const char*> steps;
  std::unique_ptr<Model> (*create)(const Task& task) = nullptr;

  /// Whether it predicts a target, and so is scored.
  [[nodiscard]] bool hasTask() const { return target == TargetKind::classes || target == TargetKind::numbers; }
};

template <typename Algorithm>
std::unique_ptr<Model> create(const Task& task) {
  return std::make_unique<Algorithm>(task);
}

}  // namespace plainfit
