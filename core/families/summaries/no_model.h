#pragma once

#include "model/model.h"

namespace plainfit {

// The table by itself, which is what an experiment with no `model` shows. Nothing is learned or predicted.
//
// Rule: it describes the features and the target over the rows that the filter keeps, and again for each of the
// target's classes. Correlations are those of the first 100 number columns.
// Cost: a sort of each column, and n for each pair of them.
ModelDescription describeNoModel();

}  // namespace plainfit
