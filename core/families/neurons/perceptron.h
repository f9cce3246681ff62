#pragma once

#include "model/model.h"

namespace plainfit {

// The perceptron, for two classes: y is +1 for the `positive` class and −1 for the other.
//
// Rule: for each row in turn, ŷ = +1 if w·x + b ≥ 0, else −1. Then w += rate·(y − ŷ)·x and b += rate·(y − ŷ).
// Stopping: it runs every epoch. A notice says so if the last epoch still made updates.
// Ties: a sum that is 0 on paper counts as 0, and so as +1, though doubles may make it −3e-17.
// Cost: n·d an epoch.
ModelDescription describePerceptron();

}  // namespace plainfit
