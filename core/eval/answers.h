#pragma once

#include <vector>

#include "eval/decision.h"
#include "eval/run.h"

namespace plainfit {

/// A model's answers for many rows. They hold under any threshold, so moving that needs no new predictions.
struct Answers {
  /// The model's own, as cells of the target column.
  std::vector<double> cells;
  Flags tied;
  /// Only from a model that gives chances: where the truth is known, and where a class counts as yes.
  std::vector<double> chancesOfTruth;
  std::vector<YesOrNo> asked;
  /// How many rows have been predicted so far.
  Index doneCount = 0;

  [[nodiscard]] std::vector<double> decided(const Decision& decision) const;
};

/// Fills `answers`, a few rows at a time, from where a dropped job has left them. The examples need no targets, and a
/// model without a predictor leaves each answer missing. All three must outlive the job.
Job predictAll(const Run* run, double positive, const Examples* examples, Answers* answers);
/// The same for rows of the run's table.
Job predictRows(const Run* run, double positive, std::vector<Index> rows, Answers* answers);

}  // namespace plainfit
