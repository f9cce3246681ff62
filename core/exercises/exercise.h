#pragma once

#include <cstdint>

#include "base/generator.h"
#include "base/node.h"

namespace plainfit {

// An exercise's variant follows from its seed alone, so the seed is all that need be saved of it. A draw of its
// `variants` is rejected if it cannot be run or has a flaw (question.h).

/// Fills `reply` with what the kind needs to be asked, the variant's `experiment`, and its `flaw` if it has no variants
/// to escape one by.
Job poseExercise(Node exercise, std::uint64_t seed, Record* reply);

/// Fills `reply` with `verdict`, `score`, `parts`, and any `mistake` with its `facts`.
Job markExercise(Node exercise, std::uint64_t seed, Node answer, Record* reply);

/// Fills `reply` with the `calls` that a program must answer, and any `flaw` of its trials. The request's `part` says
/// which one is meant in a question with several.
Job listCalls(Node exercise, std::uint64_t seed, Node request, Record* reply);

}  // namespace plainfit
