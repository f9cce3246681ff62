#pragma once

#include "model/model.h"

namespace plainfit {

// A multilayer network, for classes or for numbers.
//
// Objective: the mean loss (layers.h) plus the penalties. A number target is turned into standard scores first.
// Rule: each epoch shuffles the rows. Each batch goes forward and backward, and the optimiser moves the weights.
// Stopping: after `epochs`. It has diverged once a batch's loss is a thousand times that of a blind guess, or if it
//   ends far worse than one.
// Cost: about 6·n·weights an epoch.
ModelDescription describeNetworkClassifier();
ModelDescription describeNetworkRegressor();

}  // namespace plainfit
