#pragma once

#include "model/model.h"

namespace plainfit {

// Naive Bayes on labels: it counts how often each label goes with each class.
//
// Rule: a label's chance in a class is (its count + alpha) / (the class's rows + alpha × the column's labels). A
// class's
//   score is its share of the rows times the chances of the case's labels, and its chance is its part of all scores.
//   Numbers with up to 10 different values count as labels, and others are cut into five bins.
// Ties: of equally likely classes, the first wins. With `alpha` 0, a case that no class allows has no answer.
// Cost: n·d.
ModelDescription describeLabelBayes();

}  // namespace plainfit
