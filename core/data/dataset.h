#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/matrix.h"
#include "data/encoder.h"
#include "data/examples.h"
#include "data/split.h"
#include "data/table.h"

namespace plainfit {

enum class ClassWeighting : std::uint8_t { none, balanced };

/// How the rows are made ready for a model.
struct Preparation {
  /// With none there is no encoder, for models that read the features as they are.
  std::optional<Scaling> scaling;
  ClassWeighting weighting = ClassWeighting::none;
  /// For looking at a table: the training rows are only listed, and their gaps stay.
  bool listsOnly = false;
};

/// What a model may learn from. All that it derives from the table comes from the training rows alone.
/// It refers to the table, which must outlive it.
class Dataset {
 public:
  Dataset(const Table& table, std::span<const Role> roles, const Preparation& preparation);

  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] const Examples& train() const { return train_; }
  /// For watching how learning goes, never for learning.
  [[nodiscard]] const Examples& validation() const { return validation_; }
  /// Of each feature over the training rows.
  [[nodiscard]] std::span<const Spread> spreads() const { return spreads_; }
  [[nodiscard]] const Encoder& encoder() const { return encoder_; }
  /// Another, for a model that needs a scaling of its own.
  [[nodiscard]] Encoder encoderWith(Scaling scaling) const {
    return {table_->features, train_.features, spreads_, scaling};
  }
  [[nodiscard]] Examples examples(std::vector<Index> rows, SpreadFinder* finder = nullptr) const;

  /// For each feature, the training rows' mean or commonest label. Missing cells are filled with these.
  [[nodiscard]] Numbers typicalFeatures() const { return typicalFeatures_; }
  /// For one row's features, or for several rows' one after another.
  void fillMissing(std::span<double> features) const;
  /// The training rows' mean or commonest class, as a cell of the target column.
  [[nodiscard]] double typicalTarget() const { return typicalTarget_; }

  /// What makes a number target standard scores. It leaves classes as they are.
  [[nodiscard]] Input targetScaling() const;

  /// The classes that training rows have are numbered from 0, in the column's order. A number target has none.
  [[nodiscard]] Index classCount() const { return classCells_.size(); }
  /// The classes as the table has them, in the order of their numbers.
  [[nodiscard]] List classes() const {
    return listOf(classCells_, [&](double cell) { return target().written(cell); });
  }
  /// How many times a row of each class counts. Empty where all count once.
  [[nodiscard]] Numbers classWeights() const { return classWeights_; }
  [[nodiscard]] bool isWeighted() const { return !classWeights_.empty(); }
  [[nodiscard]] double weightOf(double classNumber) const {
    return isWeighted() ? classWeights_[static_cast<Index>(classNumber)] : 1;
  }
  /// A null label gives `fallback`. Throws a Problem for a label that no training row has.
  [[nodiscard]] Index classNumberOr(const Value& label, Index fallback) const;
  /// Throws a Problem where there is no target.
  [[nodiscard]] const Column& target() const;
  /// A target or a prediction as a cell of the target column, and as a message's argument.
  [[nodiscard]] double targetCell(double target) const noexcept {
    return classCells_.empty() || isMissing(target) ? target : classCells_[static_cast<Index>(target)];
  }
  [[nodiscard]] Value told(double target) const noexcept;
  /// The same as the document has it.
  [[nodiscard]] Value written(double target) const noexcept;

  /// The reverse of `targetCell`.
  [[nodiscard]] double targetOf(double cell) const {
    return classCells_.empty() || isMissing(cell) ? cell : classNumbers_[static_cast<Index>(cell)];
  }

 private:
  void numberClasses(std::span<const Index> rows);
  void balanceClasses();

  const Table* table_;
  std::vector<double> typicalFeatures_;
  double typicalTarget_ = missing;
  std::vector<double> classCells_;
  /// For each label of the target, its class number or `missing`.
  std::vector<double> classNumbers_;
  std::vector<double> classWeights_;
  Examples train_;
  Examples validation_;
  std::vector<Spread> spreads_;
  Encoder encoder_;
};

}  // namespace plainfit
