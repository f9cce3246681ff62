#pragma once

#include "model/model.h"

namespace plainfit {

// A convolutional network, which tells pictures apart.
//
// Objective: the mean of −ln(chance of the true class). The chances are the softmax of the last layer's scores.
// Rule: each epoch shuffles the pictures, and shifts and turns each anew. Each batch goes forward and backward, and
// Adam
//   moves the weights.
// Stopping: after `epochs`.
// Ties: of equally likely classes, the first wins.
// Cost: for a convolution, about 27 · cells · input maps · filters multiplications a picture and epoch.
ModelDescription describeCnn();

}  // namespace plainfit
