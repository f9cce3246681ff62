#pragma once

#include <array>
#include <vector>

#include "eval/marks.h"

namespace plainfit {

struct Evaluation {
  /// The result as the public interface defines it.
  Record result;
  /// These are not yet in its `learned`.
  std::vector<PackedList> lists;
  /// For each row of the table: its prediction as a cell of the target column, and whether that rests on a tie.
  std::vector<double> predictions;
  Flags tied;

  void unpackLists();
};

/// A run's answers for the rows of each role, each predicted when it is first needed.
class RoleAnswers {
 public:
  /// The same run and roles must be given each time. All must outlive the job.
  Job find(const Run* run, const Roles* roles, Role role, double positive, const Answers** answers);

 private:
  std::array<Answers, roleNames.size()> known_;
};

/// Scores a run as it stands and answers the experiment's queries. With no `known` it scores no rows. All must outlive
/// the job.
Job evaluate(const Experiment* experiment, const Roles* roles, const Run* run, RoleAnswers* known,
             Evaluation* evaluation);

Query queryAt(const Experiment& experiment, const Dataset& data, Index query);
Query queryOfRow(const Dataset& data, Index row);

}  // namespace plainfit
