#include "families/bayes/gaussian.h"

#include <algorithm>
#include <cmath>

#include "families/bayes/bells.h"
#include "families/bayes/evidence.h"
#include "model/chances.h"
#include "model/narration.h"

namespace plainfit {
namespace {

class GaussianBayes final : public PredictingModel {
 public:
  explicit GaussianBayes(const Task& task)
      : data_(task.data),
        unscaled_(data_->encoderWith(Scaling::none)),
        members_(data_->classCount()),
        bells_(*data_, unscaled_) {
    const Examples& train = data_->train();
    for (Index example = 0; example < train.size(); ++example)
      members_[static_cast<Index>(train.targets[example])].push_back(example);
    List labelled;
    for (const Column& column : data_->table().features) {
      if (column.type == ColumnType::nominal) labelled.add(columnRef(column.name));
    }
    if (!labelled.empty()) notify({"notice.bells-on-labels", {{"columns", labelled}}});
  }

  Steps learn() override {
    co_yield tellClassWeights(data_);

    for (Index each = 0; each < members_.size(); ++each) {
      const Value name = data_->told(static_cast<double>(each));
      const std::span<const Index> members = members_[each];
      co_yield Step(Level::epoch, "step.bayes.prior", [&] {
        return Record{
            {"class", name},
            {"rows", trainingRowRefs(*data_, members.first(std::min<Index>(members.size(), 400)), std::identity())},
            {"sum", weighted(weightOf(each)).add(members.size(), "/", data_->train().size(), "=", priorOf(each))}};
      });
      for (Index axis = 0; axis < inputs().size(); ++axis) {
        ++curvesTold_;
        co_yield Step(Level::example, "step.bayes.bell", [&] {
          const Input& input = inputs()[axis];
          const std::vector<double> values = valuesOf(input, members);
          Formula formula;
          formula.meanOf(values.size(), [&](Index member) { formula.add(input.told(values[member])); });
          return Record{{"class", name},
                        {"column", input.ref()},
                        {"mean", formula.add("=", input.told(bells_.means[each][axis]))},
                        {"deviation", std::sqrt(bells_.variances[each][axis])}};
        });
      }
    }
  }

  [[nodiscard]] Record learned() const override {
    const std::vector<Index> classes = indexesBelow(members_.size());
    const auto byPlace = [&](const Matrix& numbers, const std::vector<double>& leftOut) {
      return listOf(classes, [&](Index each) {
        std::vector<double> places = leftOut;
        for (Index axis = 0; axis < inputs().size(); ++axis) places[inputs()[axis].place] = numbers[each][axis];
        return listOf(places);
      });
    };
    return {{"classes", data_->classes()},
            {"priors", listOf(classes, [&](Index each) { return priorOf(each); })},
            {"means", byPlace(bells_.means, data_->encoder().placesOf(data_->typicalFeatures()))},
            {"variances", byPlace(bells_.variances, std::vector<double>(data_->encoder().placeCount()))}};
  }

  [[nodiscard]] Record snapshot() const override {
    List curves;
    for (Index curve = 0; curve < std::min<Index>(curvesTold_, 500); ++curve) {
      const Index each = curve / inputs().size();
      const Index axis = curve % inputs().size();
      if (inputs()[axis].label) continue;
      curves.add(Record{{"cell", data_->targetCell(static_cast<double>(each))},
                        {"feature", inputs()[axis].feature},
                        {"mean", bells_.means[each][axis]},
                        {"deviation", std::sqrt(bells_.variances[each][axis])}});
    }
    return {{"curves", curves}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    const Matrix inputs = unscaled_.encode(features);
    Matrix scores(features.rows(), members_.size());
    for (Index each = 0; each < members_.size(); ++each) {
      const double logPrior = std::log(priorOf(each));
      for (Index row = 0; row < inputs.rows(); ++row) {
        double score = logPrior;
        for (Index axis = 0; axis < inputs.columns(); ++axis) score += bells_.logHeight(each, axis, inputs[row][axis]);
        scores[row][each] = score;
      }
    }
    return predictionsFrom(scores, members_.size());
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    const Matrix logFactors = logFactorsAt(query.features);
    for (Index each = 0; each < members_.size(); ++each) {
      for (Index axis = 0; axis < inputs().size(); ++axis) {
        co_yield Step(Level::detail, "step.bayes.height", [&] {
          const Input& input = inputs()[axis];
          const Formula height =
              Formula().add(std::exp(bells_.logPeaks[each][axis]), "×", "exp", "(", -0.5, "×", "(",
                            input.told(input.unscaled(query.features)), "−", input.told(bells_.means[each][axis]), ")",
                            "²", "/", bells_.variances[each][axis], ")", "=", std::exp(logFactors[each][axis + 1]));
          return Record{{"class", data_->told(static_cast<double>(each))}, {"column", input.ref()}, {"sum", height}};
        });
      }
    }
    co_yield tellEvidence(data_, logFactors);
  }

 private:
  [[nodiscard]] const std::vector<Input>& inputs() const { return data_->encoder().inputs(); }
  [[nodiscard]] double weightOf(Index each) const { return data_->weightOf(static_cast<double>(each)); }
  [[nodiscard]] double priorOf(Index each) const {
    return weightOf(each) * static_cast<double>(members_[each].size()) / static_cast<double>(data_->train().size());
  }

  [[nodiscard]] std::vector<double> valuesOf(const Input& input, std::span<const Index> examples) const {
    std::vector<double> values;
    for (const Index example : examples) values.push_back(input.unscaled(data_->train().features[example]));
    return values;
  }

  [[nodiscard]] Matrix logFactorsAt(Numbers features) const {
    Matrix factors(members_.size(), inputs().size() + 1);
    for (Index each = 0; each < members_.size(); ++each) {
      factors[each][0] = std::log(priorOf(each));
      for (Index axis = 0; axis < inputs().size(); ++axis) {
        factors[each][axis + 1] = bells_.logHeight(each, axis, inputs()[axis].unscaled(features));
      }
    }
    return factors;
  }

  const Dataset* data_;
  Encoder unscaled_;
  std::vector<std::vector<Index>> members_;
  Bells bells_;
  Index curvesTold_ = 0;
};

}  // namespace

ModelDescription describeGaussianBayes() {
  return {.name = "gaussian-naive-bayes",
          .view = "bells",
          .target = TargetKind::classes,
          .scaling = Scaling::standard,
          .lazy = true,
          .givesChances = true,
          .weighsClasses = true,
          .steps = {"step.bayes.prior", "step.bayes.bell", "step.query", "step.bayes.height", "step.bayes.product",
                    "step.bayes.log-sum", "step.chance", "step.likeliest", "step.too-far"},
          .create = create<GaussianBayes>};
}

}  // namespace plainfit
