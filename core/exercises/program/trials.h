#pragma once

#include <vector>

#include "exercises/program/wrong_programs.h"
#include "exercises/question.h"

namespace plainfit {

// The hidden trials of a program, which follow from the variant's seed.
//
// Rule: the exercise's own experiment is one. Others are drawn until there are 24, and after that only those are kept
// which catch a wrong program that fewer than three trials catch. A draw is passed over if it cannot be run, or if a
// tie or rounding could decide its answer.

/// Fills `trials`, those with the fewest rows first. All must outlive the job.
Job drawTrials(const Variant* variant, const ProgramTask* task, std::vector<ProgramTrial>* trials);

}  // namespace plainfit
