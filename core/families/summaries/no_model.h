#pragma once

#include "model/model.h"

namespace plainfit {

// The table by itself, which is what an experiment with no `model` shows. Nothing is learned or predicted.
//
// Rule: a target, if there is one, colours the rows.
ModelDescription describeNoModel();

}  // namespace plainfit
