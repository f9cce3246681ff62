#pragma once

#include "model/model.h"

namespace plainfit {

// Multinomial naive Bayes on words: a spam filter.
//
// Rule: count each word in each class. A word's chance in a class is (its count + alpha) / (the class's words + alpha ·
//   the distinct words). A class's score is its share of the rows times the chance of each word of the query. Words
//   that no training row has are skipped.
// Ties: of equally likely classes, the first wins.
// Cost: the number of words, times the classes.
ModelDescription describeTextBayes();

}  // namespace plainfit
