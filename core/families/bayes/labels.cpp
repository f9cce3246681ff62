#include "families/bayes/labels.h"

#include <algorithm>
#include <cmath>

#include "data/categories.h"
#include "families/bayes/evidence.h"
#include "families/bayes/log_chances.h"
#include "model/chances.h"
#include "model/narration.h"

namespace plainfit {
namespace {

class LabelBayes final : public PredictingModel {
 public:
  explicit LabelBayes(const Task& task)
      : data_(task.data),
        alpha_(task.settings.number("alpha")),
        categories_(*data_),
        sizes_(data_->classCount()),
        counts_(categories_.size(), sizes_.size()) {
    for (const Message& notice : categories_.notices()) notify(notice);
  }

  Steps learn() override {
    const Examples& train = data_->train();
    co_yield tellClassWeights(data_);
    std::vector<Index> own;
    for (Index example = 0; example < train.size(); ++example) {
      const double target = train.targets[example];
      categories_.find(train.features[example], own);
      logChances_.reset();
      sizes_[static_cast<Index>(target)] += data_->weightOf(target);
      for (const Index category : own) counts_[category][static_cast<Index>(target)] += data_->weightOf(target);
      co_yield Step(Level::example, "step.labels.count", [&] {
        const List labels = listOf(own.size(), [&](Index place) {
          return attributes()[place].statement(own[place] - attributes()[place].first);
        });
        return Record{{"row", rowRef(train.rows[example])},
                      {"class", data_->told(target)},
                      {"labels", labels},
                      {"categories", listOf(own)}};
      });
    }
    for (Index each = 0; each < sizes_.size(); ++each) {
      co_yield Step(Level::epoch, "step.bayes.prior", [&] {
        return Record{{"class", nameOf(each)},
                      {"sum", Formula().add(sizes_[each], "/", train.size(), "=", priorOf(each))}};
      });
    }
  }

  [[nodiscard]] Record learned() const override {
    Record counts;
    for (const Attribute& attribute : attributes()) counts.add({attribute.column->name, countsOf(attribute)});
    return {{"classes", data_->classes()},
            {"priors", listOf(sizes_.size(), [&](Index each) { return priorOf(each); })},
            {"counts", counts}};
  }

  [[nodiscard]] Record snapshot() const override {
    const List tables = listOf(attributes(), [&](const Attribute& attribute) {
      return Record{{"feature", attribute.feature},
                    {"first", attribute.first},
                    {"names", listOf(attribute.count, [&](Index own) { return attribute.name(own); })},
                    {"cuts", listOf(attribute.cuts)},
                    {"counts", countsOf(attribute)}};
    });
    return {{"tables", tables}, {"sizes", listOf(sizes_)}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Matrix scores(features.rows(), sizes_.size());
    std::vector<Index> own;
    for (Index row = 0; row < features.rows(); ++row) {
      categories_.find(features[row], own);
      logChances().writeScores(own, scores[row]);
    }
    Predictions predictions = predictionsFrom(scores, sizes_.size());
    for (Index row = 0; row < features.rows(); ++row) {
      if (std::ranges::any_of(scores[row], [](double score) { return std::isfinite(score); })) continue;
      predictions.values[row] = missing;
      predictions.tied[row] = false;
      std::ranges::fill(predictions.chances[row], 0.0);
    }
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    const std::vector<Index> own = categories_.of(query.features);
    for (Index each = 0; each < sizes_.size(); ++each) {
      for (Index place = 0; place < own.size(); ++place) {
        co_yield Step(Level::detail, "step.labels.chance", [&] {
          const Attribute& attribute = attributes()[place];
          const double count = counts_[own[place]][each];
          Formula sum = alpha_ == 0 ? Formula().add(count, "/", sizes_[each])
                                    : Formula().add("(", count, "+", alpha_, ")", "/", "(", sizes_[each], "+", alpha_,
                                                    "×", attribute.count, ")");
          return Record{{"class", nameOf(each)},
                        {"label", attribute.statement(own[place] - attribute.first)},
                        {"categories", List{own[place]}},
                        {"sum", sum.add("=", chanceOf(attribute, own[place], each))}};
        });
      }
    }
    if (isMissing(predict(Matrix::ofRow(query.features)).values[0])) {
      co_yield Step(Level::epoch, "step.labels.all-zero", [] { return Record{}; });
      co_return;
    }
    co_yield tellEvidence(data_, logChances().factorsOf(own));
  }

  [[nodiscard]] Record details(const Query& query) const override {
    return {{"categories", listOf(categories_.of(query.features))}};
  }

 private:
  using Attribute = Categories::Attribute;

  [[nodiscard]] const std::vector<Attribute>& attributes() const { return categories_.attributes(); }
  [[nodiscard]] Value nameOf(Index each) const { return data_->told(static_cast<double>(each)); }
  [[nodiscard]] double priorOf(Index each) const { return sizes_[each] / std::max(sum(sizes_), 1e-300); }
  [[nodiscard]] List countsOf(const Attribute& attribute) const {
    return listOf(attribute.count, [&](Index own) { return listOf(counts_[attribute.first + own]); });
  }

  [[nodiscard]] double chanceOf(const Attribute& attribute, Index category, Index each) const {
    const double whole = sizes_[each] + (alpha_ * static_cast<double>(attribute.count));
    return whole > 0 ? (counts_[category][each] + alpha_) / whole : 0;
  }

  [[nodiscard]] const LogChances& logChances() const {
    if (logChances_) return *logChances_;
    Matrix chances = counts_;
    for (const Attribute& attribute : attributes()) {
      for (Index category = attribute.first; category < attribute.first + attribute.count; ++category) {
        for (Index each = 0; each < sizes_.size(); ++each)
          chances[category][each] = chanceOf(attribute, category, each);
      }
    }
    return logChances_.emplace(std::move(chances), [&](Index each) { return priorOf(each); });
  }

  const Dataset* data_;
  double alpha_;
  Categories categories_;
  std::vector<double> sizes_;
  /// A row for each category and a column for each class.
  Matrix counts_;
  /// Worked out when they are first needed after a count.
  mutable std::optional<LogChances> logChances_;
};

}  // namespace

ModelDescription describeLabelBayes() {
  return {.name = "label-naive-bayes",
          .view = "counts",
          .target = TargetKind::classes,
          .lazy = true,
          .givesChances = true,
          .weighsClasses = true,
          .parameters = {Parameter::rate("alpha", 1, {0, 1e6}, {0.01, 10})},
          .steps = {"step.labels.count", "step.bayes.prior", "step.query", "step.labels.chance", "step.labels.all-zero",
                    "step.bayes.product", "step.bayes.log-sum", "step.chance", "step.likeliest"},
          .create = create<LabelBayes>};
}

}  // namespace plainfit
