#include "families/projections/pca.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "families/projections/jacobi.h"
#include "kernels/moments.h"
#include "model/chances.h"
#include "model/narration.h"

namespace plainfit {
namespace {

constexpr double degreesInRadian = 180 / std::numbers::pi;

class Pca final : public Model {
 public:
  explicit Pca(const Task& task) : data_(task.data), angle_(task.settings.numberOr("angle", missing)) {
    constexpr Index mostInputs = 500;
    const Index size = encoder().size();
    if (size == 0) throw Problem("problem.nothing-varies");
    if (const Column* images = data_->table().firstImageFeature(); images != nullptr && size > mostInputs)
      throw Problem("problem.too-many-pixels", {{"column", columnRef(images->name)}, {"max", mostInputs}});
    if (size > mostInputs)
      throw Problem("problem.too-many-inputs",
                    {{"column", columnRef(encoder().inputs()[mostInputs].column->name)}, {"count", size}});
    count_ = static_cast<Index>(task.settings.numberOr("components", std::min(2.0, static_cast<double>(size))));
    if (count_ > size) throw Problem("problem.components", {{"count", count_}, {"max", size}});
  }

  Steps learn() override {
    constexpr Index mostPasses = 60;
    if (encoder().isScaled()) co_yield Step(Level::epoch, "step.scaling", [&] { return scalingTold(encoder()); });
    const Matrix& features = data_->train().features;
    co_yield silently(measureMoments(
        features.rows(), [&](Index first, Index count) { return encoder().encode(features, first, count); },
        &moments_));
    for (double& product : moments_.products.cells()) product /= static_cast<double>(features.rows());
    Jacobi& axes = axes_.emplace(moments_.products);
    co_yield Step(Level::epoch, "step.pca.start", [&] {
      Formula total;
      total.series(axes.size(), "+", [&](Index axis) { total.add(axes.varianceOf(axis)); });
      return Record{{"sum", total.add("=", totalVariance())}};
    });

    bool hasTurned = true;
    for (Index pass = 1; hasTurned && pass <= mostPasses; ++pass) {
      Index turns = 0;
      for (Index first = 0; first < axes.size(); ++first) {
        for (Index second = first + 1; second < axes.size(); ++second) {
          const std::optional<Jacobi::Turn> turn = axes.turn(first, second);
          if (!turn) continue;
          ++turns;
          co_yield Step(Level::example, "step.pca.turn", [&] { return turnTold(axes, *turn, first, second); });
        }
      }
      hasTurned = turns > 0;
      if (hasTurned && axes.size() > 2)
        co_yield Step(Level::epoch, "step.pca.pass", [&] { return Record{{"pass", pass}, {"count", turns}}; });
    }
    co_yield tellComponents();
  }

  [[nodiscard]] Record learned() const override {
    const Components found = components();
    const List directions = listOf(found.directions.rows(), [&](Index each) {
      std::vector<double> places(encoder().placeCount());
      for (Index input = 0; input < encoder().size(); ++input)
        places[encoder().inputs()[input].place] = found.directions[each][input];
      return listOf(places);
    });
    const Numbers kept = Numbers(found.variances).first(found.directions.rows());
    Record learned{{"components", directions},
                   {"variances", listOf(kept)},
                   {"varianceShares", listOf(kept, [&](double own) { return own / totalVariance(); })},
                   {"means", listOf(moments_.means)}};
    if (hasHandLine()) learned.add({"handShare", handVariance() / pairVariance()});
    return learned;
  }

  /// Each of up to 5,000 rows has its place on the first two components and, in a small table, its inputs as the kept
  /// components give them back.
  [[nodiscard]] Record snapshot() const override {
    constexpr Index mostRows = 5000;
    constexpr Index mostRebuiltCells = 5000;
    const Components found = components();
    const Examples& train = data_->train();
    const Index stride = 1 + ((train.size() - 1) / mostRows);
    const bool isSmall = train.size() * encoder().size() <= mostRebuiltCells;
    const List rows = listOf(axes_ ? (train.size() + stride - 1) / stride : 0, [&](Index place) {
      const std::vector<double> along = projected(found, train.features[place * stride]);
      return Record{{"row", train.rows[place * stride]},
                    {"at", List{along[0], along.size() > 1 ? along[1] : 0}},
                    {"rebuilt", isSmall ? listOf(rebuilt(found, along)) : List()}};
    });
    return {{"rows", rows},
            {"rowCount", train.size()},
            {"shares", listOf(found.variances, [&](double own) { return own / totalVariance(); })},
            {"handSum", hasHandLine() ? Value(Formula().add(handVariance(), "/", pairVariance(), "=",
                                                            handVariance() / pairVariance()))
                                      : Value()}};
  }

  [[nodiscard]] Matrix projections(const Matrix& features) const override {
    const Components found = components();
    Matrix all(features.rows(), found.directions.rows());
    for (Index row = 0; row < features.rows() && axes_; ++row) copyInto(all[row], projected(found, features[row]));
    return all;
  }

  [[nodiscard]] Record chosenSettings() const override { return {{"components", count_}}; }
  [[nodiscard]] Record usualRanges() const override { return {{"components", List{1, encoder().size()}}}; }

 private:
  struct Components {
    /// Those that are kept.
    Matrix directions;
    /// Of all axes, from the largest down.
    std::vector<double> variances;
  };

  [[nodiscard]] const Encoder& encoder() const { return data_->encoder(); }
  [[nodiscard]] bool hasHandLine() const { return axes_ && !isMissing(angle_) && encoder().size() > 1; }
  [[nodiscard]] double pairVariance() const { return moments_.products[0][0] + moments_.products[1][1]; }

  [[nodiscard]] double totalVariance() const {
    double total = 0;
    for (Index input = 0; input < moments_.products.rows(); ++input) total += moments_.products[input][input];
    return total;
  }

  [[nodiscard]] double handVariance() const {
    const double cosine = std::cos(angle_ / degreesInRadian);
    const double sine = std::sin(angle_ / degreesInRadian);
    const Matrix& covariances = moments_.products;
    return std::max(0.0, (square(cosine) * covariances[0][0]) + (2 * cosine * sine * covariances[0][1]) +
                             (square(sine) * covariances[1][1]));
  }

  [[nodiscard]] Components components() const {
    if (!axes_) return {};
    std::vector<double> keys(axes_->size());
    const double noise = 1e-14 * totalVariance();
    for (Index axis = 0; axis < keys.size(); ++axis)
      keys[axis] = axes_->varianceOf(axis) <= noise ? 0 : -axes_->varianceOf(axis);
    Components found{.directions = Matrix(count_, keys.size())};
    for (const Index axis : orderOf(keys)) {
      const Numbers direction = axes_->axis(axis);
      if (found.variances.size() < count_) {
        // Of entries that are equally large on paper, the first is made positive.
        const double largest = std::max(std::ranges::max(direction), -std::ranges::min(direction));
        const double leading =
            *std::ranges::find_if(direction, [&](double entry) { return !(std::abs(entry) < largest * (1 - 1e-8)); });
        addScaled(found.directions[found.variances.size()], leading < 0 ? -1 : 1, direction);
      }
      found.variances.push_back(std::abs(keys[axis]));
    }
    return found;
  }

  [[nodiscard]] std::vector<double> centred(Numbers features) const {
    std::vector<double> inputs = encoder().encode(features);
    addScaled(inputs, -1, moments_.means);
    return inputs;
  }

  [[nodiscard]] std::vector<double> projected(const Components& found, Numbers features) const {
    const std::vector<double> inputs = centred(features);
    std::vector<double> along(count_);
    for (Index each = 0; each < count_; ++each) along[each] = dot(found.directions[each], inputs);
    return along;
  }

  /// In the table's units.
  [[nodiscard]] std::vector<double> rebuilt(const Components& found, Numbers along) const {
    std::vector<double> inputs = moments_.means;
    for (Index each = 0; each < count_; ++each) addScaled(inputs, along[each], found.directions[each]);
    for (Index input = 0; input < inputs.size(); ++input)
      inputs[input] = (inputs[input] * encoder().inputs()[input].spread) + encoder().inputs()[input].offset;
    return inputs;
  }

  static Record turnTold(const Jacobi& axes, const Jacobi::Turn& turn, Index first, Index second) {
    const double shift = axes.varianceOf(first) - turn.before[0];
    return {{"first", first + 1},
            {"second", second + 1},
            {"covariance", turn.before[2]},
            {"angle", std::atan(turn.tangent) * degreesInRadian},
            {"sums", List{Formula().add(turn.before[0], "+", shift, "=", axes.varianceOf(first)),
                          Formula().add(turn.before[1], "+", axes.varianceOf(second) - turn.before[1], "=",
                                        axes.varianceOf(second))}}};
  }

  [[nodiscard]] Steps tellComponents() const {
    constexpr Index mostRowsTold = 200;
    const Components found = components();
    for (Index each = 0; each < count_; ++each) {
      co_yield Step(Level::epoch, "step.pca.component", [&] {
        return Record{{"number", each + 1},
                      {"direction", listOf(found.directions[each])},
                      {"sum", Formula().add(found.variances[each], "/", totalVariance(), "=",
                                            found.variances[each] / totalVariance())}};
      });
    }
    const Examples& train = data_->train();
    for (Index example = 0; example < train.size() && train.size() <= mostRowsTold; ++example) {
      co_yield Step(Level::detail, "step.pca.project", [&] {
        const std::vector<double> inputs = centred(train.features[example]);
        Formula sum;
        sum.series(inputs.size(), "+", [&](Index input) { sum.add(found.directions[0][input], "×", inputs[input]); });
        return Record{{"row", rowRef(train.rows[example])}, {"sum", sum.add("=", dot(found.directions[0], inputs))}};
      });
    }
    co_yield Step(Level::epoch, "step.pca.done", [&] {
      const Numbers kept = Numbers(found.variances).first(count_);
      Formula share;
      if (count_ > 1) share.add("(");
      share.series(count_, "+", [&](Index each) { share.add(kept[each]); });
      if (count_ > 1) share.add(")");
      share.add("/", totalVariance(), "=", sum(kept) / totalVariance());
      return Record{{"count", count_}, {"inputs", encoder().size()}, {"sum", share}};
    });
  }

  const Dataset* data_;
  double angle_;
  Index count_ = 0;
  /// Its products are the covariances.
  Moments moments_;
  std::optional<Jacobi> axes_;
};

}  // namespace

ModelDescription describePca() {
  return {.name = "pca",
          .view = "components",
          .scaling = Scaling::standard,
          .readsImages = true,
          .parameters = {Parameter::whole("components", {}, {1, 500}, {1, 10}),
                         Parameter::number("angle", {}, {-360, 360}, {-90, 90}).rarelyNeeded()},
          .steps = {"step.scaling", "step.pca.start", "step.pca.turn", "step.pca.pass", "step.pca.component",
                    "step.pca.project", "step.pca.done"},
          .create = create<Pca>};
}

}  // namespace plainfit
