#pragma once

#include "model/model.h"

namespace plainfit {

// A transformer: a small language model that goes by attention to the earlier tokens of a sentence.
//
// Objective: the mean of −ln(chance of the true next token).
// Rule: each epoch shuffles the sentences. Each batch goes forward and backward, and Adam moves the weights. To write,
//   it draws a token from softmax(scores / temperature), adds it and repeats.
// Stopping: after `epochs`.
// Ties: of equally likely tokens, the one met first is predicted, and at temperature 0 it is always drawn.
// Cost: about 3 · weights multiplications a token and epoch.
ModelDescription describeTransformer();

}  // namespace plainfit
