#include "families/margins/svm.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "families/margins/smo.h"
#include "model/chances.h"
#include "model/linear_function.h"
#include "model/narration.h"

namespace plainfit {
namespace {

Kernel kernelFor(const Settings& settings, const Matrix& points) {
  double spread = 0;
  for (const Spread& each : spreadsOf(points)) spread += square(each.deviation);
  // Two digits, as a person would choose it.
  const double unit = spread > 0 ? std::pow(10, std::ceil(std::log10(spread)) + 1) : 1;
  const double usual = spread > 0 ? std::round(unit / spread) / unit : 1;
  return {settings.choice<Kernel::Kind>("kernel", {"rbf", "linear", "polynomial"}), settings.numberOr("gamma", usual),
          settings.whole("degree")};
}

class Svm final : public PredictingModel {
 public:
  explicit Svm(const Task& task)
      : data_(withinRows(task.data, 20'000)),
        c_(task.settings.number("c")),
        points_(encoder().encode(data_->train().features)),
        kernel_(kernelFor(task.settings, points_)) {
    constexpr Index mostClasses = 50;
    if (severalClasses(*data_) > mostClasses)
      throw Problem(
          "problem.too-many-classes",
          {{"column", columnRef(data_->target().name)}, {"count", data_->classCount()}, {"max", mostClasses}});
    const double reach = 1 + (kernel_.gamma * dot(points_.cells(), points_.cells()));
    if (kernel_.kind == Kernel::Kind::polynomial && !(std::pow(reach, kernel_.degree) < 1e150))
      throw Problem("problem.kernel-too-large");
  }

  Steps learn() override {
    if (encoder().isScaled()) co_yield Step(Level::epoch, "step.scaling", [&] { return scalingTold(encoder()); });
    co_yield tellClassWeights(data_);
    for (Index first = 0; first < data_->classCount(); ++first) {
      for (Index second = first + 1; second < data_->classCount(); ++second) co_yield widen({first, second});
    }
  }

  [[nodiscard]] Record learned() const override {
    Flags supports(data_->train().size());
    for (const Street& street : streets()) {
      for (const Index example : street.examples) supports[example] = true;
    }
    List rows;
    for (Index example = 0; example < supports.size(); ++example) {
      if (supports[example]) rows.add(data_->train().rows[example]);
    }
    Record learned = isStraight() ? line().reported(encoder()) : Record();
    learned.add({"supportRows", rows});
    if (data_->classCount() == 2) learned.add({"width", width()});
    return learned;
  }

  [[nodiscard]] Record chosenSettings() const override { return {{"gamma", kernel_.gamma}}; }

  /// With two classes and a small table, each row has its margin.
  [[nodiscard]] Record snapshot() const override {
    constexpr Index mostRows = 1000;
    const std::vector<double> margins =
        points_.rows() > mostRows ? std::vector<double>() : innerValues(data_->train().features);
    Record snapshot{{"margins", listOf(margins.size(), [&](Index example) {
                       return List{data_->train().rows[example], margins[example]};
                     })}};
    if (!isStraight()) return snapshot;
    snapshot.append(
        {{"equation", line().equation(encoder(), "z", 1e-5)},
         {"weightTable", weightTable(*data_, encoder(), std::vector{line().namedTerms(encoder())}, {data_->told(1)})}});
    return snapshot;
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    const Matrix points = encoder().encode(features);
    Predictions predictions(points.rows(), 0);
    std::vector<double> room;
    std::vector<double> votes(data_->classCount());
    for (Index row = 0; row < points.rows() && !streets().empty(); ++row) {
      std::ranges::fill(votes, 0);
      for (const Street& street : streets()) votes[winnerOf(street, street.marginAt(kernel_, points[row], room))] += 1;
      predictions.values[row] = static_cast<double>(firstLeading(votes));
      predictions.tied[row] = std::ranges::count(votes, std::ranges::max(votes)) > 1;
    }
    return predictions;
  }

  /// The margins, for two classes.
  [[nodiscard]] std::vector<double> innerValues(const Matrix& features) const override {
    const Matrix points = encoder().encode(features);
    std::vector<double> margins;
    std::vector<double> room;
    for (Index row = 0; row < points.rows() && hasOneStreet(); ++row)
      margins.push_back(streets().front().marginAt(kernel_, points[row], room));
    return margins;
  }

  [[nodiscard]] Record details(const Query& query) const override {
    const std::vector<double> margins = innerValues(Matrix::ofRow(query.features));
    return margins.empty() ? Record() : Record{{"margins", margins.front()}};
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    co_yield tellScaling(&encoder(), query.features);
    const std::vector<double> point = encoder().encode(query.features);
    for (const Street& street : streets()) co_yield tellMargin(street, point);
    if (streets().size() < 2) co_return;
    co_yield Step(Level::epoch, "step.svm.vote",
                  [&] { return likeliestTold(*data_, predict(Matrix::ofRow(query.features))); });
  }

 private:
  [[nodiscard]] const Encoder& encoder() const { return data_->encoder(); }
  [[nodiscard]] bool hasOneStreet() const { return data_->classCount() == 2 && !streets().empty(); }
  [[nodiscard]] bool isStraight() const { return hasOneStreet() && kernel_.kind == Kernel::Kind::linear; }
  [[nodiscard]] LinearFunction line() const { return {streets().front().weights, streets().front().intercept}; }
  [[nodiscard]] Value nameOf(Index classNumber) const { return data_->told(static_cast<double>(classNumber)); }
  [[nodiscard]] Value width() const {
    return solver_ && std::isfinite(solver_->width()) ? Value(solver_->width()) : Value();
  }
  static Index winnerOf(const Street& street, double margin) { return street.classes[margin >= -1e-9 ? 1 : 0]; }

  /// The last of them is the solver's. It is made only when it is looked at, since that costs more than a move.
  [[nodiscard]] const std::vector<Street>& streets() const {
    if (solver_ && std::exchange(hasMoved_, false)) streets_.back() = solver_->street();
    return streets_;
  }

  Steps widen(std::array<Index, 2> classes) {
    solver_.emplace(*data_, points_, kernel_, classes, c_);
    streets_.emplace_back();
    hasMoved_ = true;
    co_yield Step(Level::epoch, "step.svm.start",
                  [&] { return Record{{"first", nameOf(classes[0])}, {"second", nameOf(classes[1])}, {"c", c_}}; });
    const double tolerance = points_.rows() > 1000 ? 1e-3 : 1e-6;
    const Index mostMoves = std::max<Index>(50'000, 100 * solver_->size());
    Index count = 0;
    for (std::optional<Smo::Move> move; count < mostMoves && (move = solver_->move(tolerance));) {
      hasMoved_ = true;
      co_yield Step(Level::example, "step.svm.move", [&] { return moveTold(*move); });
      if (solver_->size() > 1000) co_yield Step();
      if (std::has_single_bit(++count))
        co_yield Step(Level::epoch, "step.svm.so-far", [&] { return streetTold(count); });
    }
    if (count == mostMoves && outcome() == Outcome::done) stopShort({"notice.svm-unfinished", {}});
    static_cast<void>(streets());
    co_yield Step(Level::epoch, "step.svm.done", [&] { return streetTold(count); });
  }

  [[nodiscard]] Record moveTold(const Smo::Move& move) const {
    const auto change = [&](Index side) { return Formula().add(move.before.at(side), "→", move.after.at(side)); };
    return {{"first", rowRef(data_->train().rows[move.examples[0]])},
            {"second", rowRef(data_->train().rows[move.examples[1]])},
            {"sum", Formula().add(move.gap, "/", move.curvature, "=", move.gap / move.curvature)},
            {"changes", List{change(0), change(1)}}};
  }

  [[nodiscard]] Record streetTold(Index moves) const {
    const double across = solver_ ? solver_->width() : 0;
    return {{"moves", moves},
            {"first", nameOf(streets().back().classes[0])},
            {"second", nameOf(streets().back().classes[1])},
            {"count", streets().back().examples.size()},
            {"rows", someRowRefs(*data_, streets().back().examples)},
            {"width", std::isfinite(across) ? Value(Formula().add(2, "/", 2 / across, "=", across)) : Value()}};
  }

  [[nodiscard]] Steps tellMargin(Street street, std::vector<double> point) const {
    std::vector<double> likenesses;
    const double margin = street.marginAt(kernel_, point, likenesses);
    for (Index place = 0; place < likenesses.size() && data_->classCount() == 2; ++place) {
      co_yield Step(Level::detail, "step.svm.likeness", [&] {
        const Numbers other = points_[street.examples[place]];
        Formula sum = kernel_.kind == Kernel::Kind::rbf
                          ? Formula().add("exp", "(", -kernel_.gamma, "×", squaredDistance(point, other), ")")
                          : Formula().add("(", kernel_.gamma, "×", dot(point, other), "+", 1, ")", "^", kernel_.degree);
        return Record{{"row", rowRef(data_->train().rows[street.examples[place]])},
                      {"sum", sum.add("=", likenesses[place])}};
      });
    }
    const bool isLinear = kernel_.kind == Kernel::Kind::linear;
    co_yield Step(Level::epoch, "step.svm.margin", [&] {
      return Record{{"linear", isLinear},
                    {"first", nameOf(street.classes[0])},
                    {"second", nameOf(street.classes[1])},
                    {"class", nameOf(winnerOf(street, margin))},
                    {"sum", weightedSumFormula(isLinear ? street.weights : street.coefficients,
                                               isLinear ? point : likenesses, street.intercept, margin)}};
    });
  }

  const Dataset* data_;
  double c_;
  Matrix points_;
  Kernel kernel_;
  std::optional<Smo> solver_;
  mutable std::vector<Street> streets_;
  mutable bool hasMoved_ = false;
};

}  // namespace

ModelDescription describeSvm() {
  return {.name = "svm-classifier",
          .view = "street",
          .target = TargetKind::classes,
          .scaling = Scaling::standard,
          .weighsClasses = true,
          .parameters = {Parameter::choice("kernel", {"rbf", "linear", "polynomial"}),
                         Parameter::rate("c", 1, {1e-9, 1e9}, {0.01, 1000}),
                         Parameter::rate("gamma", {}, {1e-120, 1e120}, {0.01, 100}),
                         Parameter::whole("degree", 3, {1, 10}, {1, 6}).rarelyNeeded()},
          .steps = {"step.scaling", "step.svm.start", "step.svm.move", "step.svm.so-far", "step.svm.done", "step.query",
                    "step.scale", "step.svm.likeness", "step.svm.margin", "step.svm.vote"},
          .create = create<Svm>};
}

}  // namespace plainfit
