#pragma once

#include <array>
#include <span>

#include "model/model.h"

namespace plainfit {

// From scores to chances to a class. One score stands for two classes: it is the second class's, and the first has 0.

/// Fills in a chance for each class by softmax, which for one score is the sigmoid. Gives ln of the sum of the
/// exponentials, so that −ln of a class's chance is that minus its score, however small the chance.
double softmax(Numbers scores, std::span<double> chances);

/// Each row's chances and its likeliest class.
Predictions predictionsFrom(const Matrix& scores, Index classCount);

inline double scoreOfClass(Numbers scores, Index classNumber) {
  if (scores.size() > 1) return scores[classNumber];
  const std::array both{0.0, scores[0]};
  return both[classNumber];
}

/// The place of the first share that is the largest, within rounding.
Index firstLeading(Numbers shares);

/// The likeliest class of a row whose chances are filled in. Of classes that tie within rounding, the first wins.
void chooseLikeliest(Predictions& predictions, Index row);

/// `step.chance` for each class, from the scores.
Steps tellChances(const Dataset* data, std::vector<double> scores);
/// `step.likeliest`, for predictions of one row.
Record likeliestTold(const Dataset& data, const Predictions& predictions);

/// Throws a Problem unless the training rows have two classes or more.
Index severalClasses(const Dataset& data);

}  // namespace plainfit
