#pragma once

#include <vector>

#include "eval/run.h"

namespace plainfit {

struct Evaluation {
  /// The result as the public interface defines it.
  Record result;
  /// For each row of the table: its prediction as a cell of the target column, and whether that rests on a tie.
  std::vector<double> predictions;
  Flags tied;
};

/// Scores a run as it stands and answers the experiment's queries. All four must outlive the job.
Job evaluate(const Experiment* experiment, const Roles* roles, const Run* run, Evaluation* evaluation);

Query queryAt(const Experiment& experiment, const Dataset& data, Index query);
Query queryOfRow(const Dataset& data, Index row);

Value messageValue(const Message& message);

}  // namespace plainfit
