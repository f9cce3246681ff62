#pragma once

#include <string>
#include <vector>

#include "exercises/program/task.h"
#include "exercises/program/variation.h"

namespace plainfit {

/// What a program with one of the usual mistakes in it would answer in one trial.
struct WrongAnswer {
  /// Tells the same wrong program from trial to trial.
  std::string program;
  std::string mistake;
  /// For `unused-argument`: which, from 1.
  Index argument = 0;
  Value answer;
};

struct ProgramTrial {
  Value experiment;
  Value truth;
  /// The likeliest first. A program whose answer would rest on a tie is left out.
  std::vector<WrongAnswer> wrong;
};

/// Fills in the trial's `wrong`. `shown` is the exercise's own experiment. All must outlive the job.
Job runWrongPrograms(const ProgramTask* task, const Variation* variation, const Value* shown, const Facts* facts,
                     ProgramTrial* trial);

}  // namespace plainfit
