#pragma once

#include "models/model.h"

namespace plainfit {

// Fitting a line by gradient descent: row by row, in batches, or on all rows at once (`batchSize` 0).
//
// Objective: half the mean squared error.
// Rule: for each batch, w −= rate·mean((ŷ − y)·x) and b −= rate·mean(ŷ − y), over the scaled inputs.
// Stopping: after `epochs`. Left open, on all rows at once it goes on until the line stands still, and in batches for
//   100 epochs. It has diverged once the MSE is a thousand times what it began with, or if it ends still rising.
// Cost: n·d an epoch.
ModelDescription describeGradientDescent();

}  // namespace plainfit
