#include "api/catalogue.h"

#include "document/names.h"
#include "model/registry.h"

namespace plainfit {
namespace {

Value parameterValue(const Parameter& parameter) {
  return Record{{"name", parameter.name},
                {"kind", nameOf(parameterKindNames, parameter.kind)},
                {"default", parameter.fallback},
                {"legal", List{parameter.legal.min, parameter.legal.max}},
                {"usual", List{parameter.usual.min, parameter.usual.max}},
                {"logarithmic", parameter.logarithmic},
                {"options", parameter.options},
                {"longestList", parameter.longestList},
                {"advanced", parameter.advanced},
                {"inPicture", parameter.inPicture},
                {"followsFeatures", parameter.followsFeatures}};
}

Value modelValue(const ModelDescription& model) {
  return Record{{"name", model.name},
                {"view", model.view},
                {"input", nameOf(inputKindNames, model.input)},
                {"target", nameOf(targetKindNames, model.target)},
                {"scaling", model.scaling ? Value(nameOf(scalingNames, *model.scaling)) : Value()},
                {"seeded", model.seeded},
                {"lazy", model.lazy},
                {"hasDrill", model.hasDrill},
                {"byHand", model.byHand},
                {"twoClasses", model.twoClasses},
                {"labelsOnly", model.labelsOnly},
                {"parameters", listOf(model.parameters, parameterValue)},
                {"steps", listOf(model.steps)}};
}

}  // namespace

List catalogue() { return listOf(allModels(), modelValue); }

}  // namespace plainfit
