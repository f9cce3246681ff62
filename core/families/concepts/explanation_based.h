#pragma once

#include "model/model.h"

namespace plainfit {

// Explanation-based learning: one example and some known rules are enough for a new rule.
//
// Rule: prove the `goal` from the `rules` and the example's `facts` (prover.h). Go through the same proof again with
//   variables in the goal, matching the rules but not the facts. The statements where the facts stood are the new
//   rule's conditions. Each of the `cases` is a list of facts, and is judged by that rule alone.
// Stopping: at the first proof. Rules that go round in circles meet a limit of 12 levels and 5,000 tries, and if no
// proof
//   has been found it is then `unfinished`.
// Ties: facts are tried before rules, and each in their order.
ModelDescription describeExplanationBased();

}  // namespace plainfit
