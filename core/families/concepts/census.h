#pragma once

#include <optional>
#include <vector>

#include "families/concepts/language.h"

namespace plainfit {

struct ConceptExample {
  Term term;
  bool isPositive = false;
  Index row = 0;
};

/// Every hypothesis that fits the examples, or none if listing them would take long.
std::optional<std::vector<Hypothesis>> listFitting(const ConceptLanguage& language,
                                                   const std::vector<ConceptExample>& examples);

struct Suggestion {
  Term example;
  /// How many of the hypotheses cover it.
  Index yesCount = 0;
};

/// The example on which the hypotheses are split most evenly, so that either answer rules out about half. Where there
/// are too many examples to try, the best that changing one feature at a time finds. None if they agree on all.
std::optional<Suggestion> suggestExample(const ConceptLanguage& language, const std::vector<Hypothesis>& fitting,
                                         const Term& start);

}  // namespace plainfit
