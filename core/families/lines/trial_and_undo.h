#pragma once

#include "model/model.h"

namespace plainfit {

// Fitting a line by trial and undo, with no calculus.
//
// Rule: pick a weight or the intercept at random, and nudge it up or down by the step. Keep the nudge if the MSE did
//   not rise, else undo it. With `shrink`, the step is halved once no nudge at all has helped.
// Stopping: after `trials` nudges, or when no nudge helps and the step may not, or need not, shrink any more. Left
//   open, it tells 1,000 trials one by one and then, on scaled inputs, goes on until its MSE is the least, for up to 20
//   million trials. A limit that comes first leaves it `unfinished`.
// Cost: n·d a trial.
ModelDescription describeTrialAndUndo();

}  // namespace plainfit
