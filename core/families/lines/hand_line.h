#pragma once

#include "model/model.h"

namespace plainfit {

// A line y = m·x + b that the learner sets by hand. Nothing is learned: its story is how its error is measured.
//
// Rule: the residual of a row is y − ŷ. MAE is the mean of their sizes, and MSE the mean of their squares.
// Cost: n.
ModelDescription describeHandLine();

}  // namespace plainfit
