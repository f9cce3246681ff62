#include "api/catalogue.h"

#include "api/requests.h"
#include "data/comparison.h"
#include "data/derived.h"
#include "document/json.h"
#include "document/names.h"
#include "eval/score_narration.h"
#include "exercises/kinds/kinds.h"
#include "exercises/mistakes.h"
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
                {"followsFeatures", parameter.followsFeatures},
                {"addsInputs", parameter.addsInputs},
                {"afterLearning", parameter.afterLearning}};
}

Value modelValue(const ModelDescription& model) {
  return Record{{"name", model.name},
                {"family", familyOf(model).name},
                {"algorithm", model.algorithm != nullptr ? model.algorithm : model.name},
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
                {"mayAbstain", model.mayAbstain},
                {"givesChances", model.givesChances},
                {"weighsClasses", model.weighsClasses},
                {"plainest", model.plainest},
                {"readsImages", model.readsImages},
                {"parameters", listOf(model.parameters, parameterValue)},
                {"steps", listOf(model.steps)}};
}

Record rules() {
  return {{"asks", listOf(askNames)},
          {"experimentKeys", listOf(experimentKeys)},
          {"splitKeys", listOf(splitKeys)},
          {"columnTypes", listOf(columnTypeNames)},
          {"scalings", listOf(scalingNames)},
          {"missingCellRules", listOf(missingCellNames)},
          {"classWeightings", listOf(classWeightingNames)},
          {"signs", listOf(signNames)},
          {"derivations", listOf(derivationNames)},
          {"roles", listOf(roleNames)},
          {"levels", listOf(levelNames)},
          {"measures", listOf(measureNames)},
          {"noModel", modelForNone().name},
          {"outcomes", listOf(outcomeNames)},
          {"parameterKinds", listOf(parameterKindNames)},
          {"exerciseKinds", listOf(kindNames())},
          {"mistakes", listOf(mistakeNames())},
          {"largestNumber", largestNumber},
          {"longestImageSide", Images::longestSide},
          {"mostPixels", Images::mostPixels},
          {"deepestNesting", deepestNesting}};
}

}  // namespace

Record catalogue() { return {{"models", listOf(allModels(), modelValue)}, {"rules", rules()}}; }

}  // namespace plainfit
