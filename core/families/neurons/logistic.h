#pragma once

#include "model/model.h"

namespace plainfit {

// Logistic regression. With two classes, the second has the chance σ(w·x + b). With more, each class has a score of
// its own, and softmax turns the scores into chances.
//
// Objective: the sum of −ln(chance of the true class) + l2/2·‖w‖², over the scaled inputs, sparing the intercepts.
// With class weights, a row's loss counts its weight times.
// Rule: each round goes downhill on all rows (lbfgs.h), halving the move until the objective falls.
// Stopping: when the gradient vanishes, or `unfinished` after 1,000 rounds.
// Ties: of equally likely classes, the first wins.
// Cost: n·d·classes a round.
ModelDescription describeLogistic();

}  // namespace plainfit
