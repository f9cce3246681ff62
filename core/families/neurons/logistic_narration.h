#pragma once

#include "base/step.h"
#include "families/neurons/log_loss.h"

namespace plainfit {

/// The class that a score speaks for. With two classes, the one score is the second's.
Value classOfScore(const Dataset& data, Index scoreCount, Index score);

/// Each row's loss in a round, and their sum.
Steps tellLosses(const Dataset* data, const LogLossPoint* point, Index round);
Steps tellRules(const Dataset* data, const std::vector<LinearFunction>* lines);
/// A case's scores, their chances, and the likeliest class.
Steps tellScores(const Dataset* data, const std::vector<LinearFunction>* lines, std::vector<double> features,
                 Predictions answer);

}  // namespace plainfit
