#include "model/registry.h"

#include <algorithm>

namespace plainfit {

const std::vector<ModelDescription>& allModels() {
  static const std::vector<ModelDescription> models = [] {
    std::vector<ModelDescription> all;
    for (const Family& family : allFamilies()) all.insert(all.end(), family.models.begin(), family.models.end());
    for (ModelDescription& model : all) {
      if (model.weighsClasses) model.steps.push_back("step.class-weight");
    }
    return all;
  }();
  return models;
}

const Family& familyOf(const ModelDescription& model) {
  return *std::ranges::find_if(allFamilies(), [&](const Family& family) {
    return std::ranges::count(family.models, model.name, &ModelDescription::name) > 0;
  });
}

const ModelDescription& modelForNone() {
  return *std::ranges::find(allModels(), TargetKind::any, &ModelDescription::target);
}

const ModelDescription& modelNamed(const std::string& name) {
  for (const ModelDescription& model : allModels()) {
    if (model.name == name) return model;
  }
  const List known = listOf(allModels(), [](const ModelDescription& model) { return labelRef(model.name); });
  throw Problem("problem.unknown-model", {{"name", labelRef(name)}, {"known", known}});
}

}  // namespace plainfit
