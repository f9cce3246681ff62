#pragma once

#include "model/model.h"

namespace plainfit {

// AdaBoost (SAMME): stumps, which are trees of one question, each made for the rows that the earlier ones got wrong.
//
// Rule: grow the stump with the least Gini impurity under the rows' weights. Its error e is the weight of the rows that
//   it gets wrong, and its say is ln((1 − e) / e) + ln(classes − 1). Multiply those rows' weights by exp(say), and
//   scale all weights to add up to 1. A prediction is the class whose stumps have the most say.
// Stopping: after `rounds`, or at a stump that is no better than guessing, which is dropped. One without errors gets
//   the say 1 and is the last.
// Ties: of classes with equal say, the first wins.
// Cost: n·d a round.
ModelDescription describeAdaBoost();

}  // namespace plainfit
