#pragma once

#include <cmath>
#include <optional>

#include "model/model.h"

namespace plainfit {

struct Costs {
  double falsePositive = 1;
  double falseNegative = 1;
};

/// How a model's chances become answers, and what wrong answers cost. None of it changes what the model learns.
struct Decision {
  /// The class that counts as yes, as a cell of the target column; `missing` if none does.
  double positive = missing;
  /// Yes is predicted at this chance or above. With none, the likeliest class is.
  std::optional<double> threshold;
  std::optional<Costs> costs;
};

/// The class that counts as yes where none is named. For a threshold or a cost it is the last one. Otherwise there is
/// one only among two classes: the last, unless the other has under a quarter of the rows.
double usualPositive(const Table& table, bool isNeeded);

/// One prediction as a question of yes or no.
struct YesOrNo {
  double chance = 0;
  /// The likeliest of the other classes, as a cell of the target column.
  double otherwise = missing;

  /// A chance that is the threshold on paper reaches it.
  [[nodiscard]] bool reaches(double threshold) const { return chance >= threshold * (1 - 1e-12); }
  [[nodiscard]] double answer(double positive, double threshold) const {
    return reaches(threshold) ? positive : otherwise;
  }
};

/// For a row with chances.
YesOrNo yesOrNo(const Dataset& data, double positive, const Predictions& predictions, Index row);

struct Answer {
  /// A cell of the target column; `missing` where the model has no answer.
  double cell = missing;
  /// The chance of the predicted class, or 1 from a model that knows none. It is stretched so that a threshold is at ½.
  double confidence = 1;
};

Answer answerAt(double threshold, const YesOrNo& asked, double positive);

inline Answer answerIn(const Dataset& data, const Decision& decision, const Predictions& predictions, Index row) {
  const double value = predictions.values[row];
  if (!std::isfinite(value)) return {};
  if (predictions.chances.columns() == 0) return {.cell = data.targetCell(value)};
  if (!decision.threshold) return {data.targetCell(value), predictions.chances[row][static_cast<Index>(value)]};
  return answerAt(*decision.threshold, yesOrNo(data, decision.positive, predictions, row), decision.positive);
}

/// The model's steps for one prediction, and then the threshold's.
Steps explainDecision(const Dataset* data, const Predictor* predictor, Decision decision, Query query);

}  // namespace plainfit
