#pragma once

#include <vector>

#include "base/node.h"
#include "eval/experiment.h"

namespace plainfit {

// The keys that say how a trained model is judged. They are read once the experiment has its model and its table.

/// Reads `positive`, `threshold` and `costs`, as far as they apply.
Decision readDecision(const Node& document, const Experiment& experiment);

/// Reads `folds`, `importance` and `dependence`, as far as they apply.
Studies readStudies(const Node& document, const Experiment& experiment);

/// A notice for each setting that the model cannot follow. They stay in the recipe, for another model.
std::vector<Message> idleSettings(const Node& document, const ModelDescription& model);

}  // namespace plainfit
