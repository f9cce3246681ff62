#pragma once

#include "model/model.h"

namespace plainfit {

// Fitting a line by gradient descent: row by row, in batches, or on all rows at once (`batchSize` 0).
//
// Objective: half the mean squared error.
// Rule: for each batch, w −= rate·mean((ŷ − y)·x) and b −= rate·mean(ŷ − y), over the scaled inputs.
// Stopping: after `epochs`. Left open, on all rows at once it goes on until the line stands still, with the later
//   epochs worked out many at a time (fast/many_epochs.h): up to 2⁴⁰ of them, or 20,000 without scaling. In batches it
//   does 100, and goes on while its MSE is over 5% above the least, if its inputs are scaled and its rate is no higher
//   than the suitable one: up to 100,000 epochs or 50 million cells. A limit that comes first leaves it `unfinished`.
//   It has diverged once the MSE is a thousand times what it began with, or if it ends still rising.
// Cost: n·d an epoch.
ModelDescription describeGradientDescent();

}  // namespace plainfit
