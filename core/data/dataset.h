#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/matrix.h"
#include "data/encoder.h"
#include "data/split.h"
#include "data/table.h"

namespace plainfit {

/// Rows of the table, with no cell missing.
struct Examples {
  /// Where each example stands in the table.
  std::vector<Index> rows;
  /// In the table's own units, with labels as their positions in the column.
  Matrix features;
  /// Numbers, or class numbers (see Dataset::classCount); `missing` for a class that no training row has.
  std::vector<double> targets;

  [[nodiscard]] Index size() const { return rows.size(); }
};

/// What a model may learn from. All that it derives from the table comes from the training rows alone.
/// It refers to the table, which must outlive it.
class Dataset {
 public:
  /// Without `scaling` there is no encoder, for models that read the features as they are.
  Dataset(const Table& table, std::span<const Role> roles, std::optional<Scaling> scaling);

  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] const Examples& train() const { return train_; }
  /// For watching how learning goes, never for learning.
  [[nodiscard]] const Examples& validation() const { return validation_; }
  [[nodiscard]] const Encoder& encoder() const { return encoder_; }
  [[nodiscard]] Examples examples(std::vector<Index> rows) const;

  /// For each feature, the training rows' mean or commonest label. Missing cells are filled with these.
  [[nodiscard]] Numbers typicalFeatures() const { return typicalFeatures_; }
  void fillMissing(std::span<double> features) const;
  /// The training rows' mean or commonest class, as a cell of the target column.
  [[nodiscard]] double typicalTarget() const { return typicalTarget_; }

  /// The classes that training rows have are numbered from 0, in the column's order. A number target has none.
  [[nodiscard]] Index classCount() const { return classCells_.size(); }
  /// The classes as the table has them, in the order of their numbers.
  [[nodiscard]] List classes() const {
    return listOf(classCells_, [&](double cell) { return target().written(cell); });
  }
  /// A null label gives `fallback`. Throws a Problem for a label that no training row has.
  [[nodiscard]] Index classNumberOr(const Value& label, Index fallback) const;
  /// Throws a Problem where there is no target.
  [[nodiscard]] const Column& target() const;
  /// A target or a prediction as a cell of the target column, and as a message's argument.
  [[nodiscard]] double targetCell(double target) const;
  [[nodiscard]] Value told(double target) const { return this->target().told(targetCell(target)); }

  /// The reverse of `targetCell`.
  [[nodiscard]] double targetOf(double cell) const;

 private:
  const Table* table_;
  std::vector<double> typicalFeatures_;
  double typicalTarget_ = missing;
  std::vector<double> classCells_;
  Examples train_;
  Examples validation_;
  Encoder encoder_;
};

}  // namespace plainfit
