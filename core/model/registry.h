#pragma once

#include <string>
#include <vector>

#include "model/family.h"

namespace plainfit {

/// Defined in families/families.cpp, so that all other code need know none of them.
const std::vector<Family>& allFamilies();

const std::vector<ModelDescription>& allModels();
/// Throws a Problem that lists the known names.
const ModelDescription& modelNamed(const std::string& name);
const Family& familyOf(const ModelDescription& model);

/// What an experiment that names no model gets.
const ModelDescription& modelForNone();

}  // namespace plainfit
