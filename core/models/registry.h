#pragma once

#include <string>
#include <vector>

#include "models/model.h"

namespace plainfit {

/// Every model, in the order in which a course meets them.
const std::vector<ModelDescription>& allModels();

/// Throws a Problem that lists the known names.
const ModelDescription& modelNamed(const std::string& name);

}  // namespace plainfit
