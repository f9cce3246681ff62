#pragma once

#include "model/model.h"

namespace plainfit {

// Gaussian naive Bayes.
//
// Rule: each class has a prior, its share of the rows, and for each input a bell curve with that class's mean and
//   variance. A class's score is its prior times the height of each curve at the query, as if the inputs had nothing to
//   do with each other. Variances divide by n, and each gains 1e-9 of the largest scaled input's, so that none is 0.
// Ties: of equally likely classes, the first wins.
// Cost: n·d to learn, classes·d to predict.
ModelDescription describeGaussianBayes();

}  // namespace plainfit
