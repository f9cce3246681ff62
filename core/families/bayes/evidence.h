#pragma once

#include "model/model.h"

namespace plainfit {

/// The end of every naive Bayes prediction: each class's prior times its likelihoods, and then its share of the total.
/// `logFactors` has a row for each class: the logarithms of its prior and its likelihoods. Products too small or too
/// large to write are told as sums of logarithms.
Steps tellEvidence(const Dataset* data, Matrix logFactors);

}  // namespace plainfit
