#pragma once

#include <limits>

#include "eval/run.h"

namespace plainfit {

/// Another model, or the same one with other settings, tried on an experiment's rows. Cross-validation, error curves
/// and comparisons are each one trial or a series of them.
struct Trial {
  const ModelDescription* model = nullptr;
  Settings settings;
  std::optional<Scaling> scaling;
  /// It trains on at most this many rows, taken in a seeded order that keeps each class's share.
  Index mostRows = std::numeric_limits<Index>::max();
  /// With no folds it keeps the experiment's split. Otherwise the training and validation rows are dealt into that many
  /// folds, at most one a row, and each fold is predicted by a model trained and scaled on the others. Test rows take
  /// no part. A trial of importance or dependence gives nothing else.
  Studies studies;
  bool scoresTrainingRows = true;
  /// Whether to give the model's `snapshot`, `assignments` and each query's `details` in place of any scores.
  bool showsModel = false;
};

/// Fills `report` with `metrics` as in a result, `outcome`, the last run's `losses` and `trainingRows`, and with folds
/// the `rows` and `scores` of each. The studies get their fields of a result, and their arithmetic in `steps` or
/// `curves`. All three must outlive the job.
Job runTrial(const Experiment* experiment, const Roles* roles, Trial trial, Record* report);

/// Adds the studies that the experiment asks for to the result of its finished run. All four must outlive the job.
Job addStudies(const Experiment* experiment, const Roles* roles, const Run* run, Record* result);

}  // namespace plainfit
