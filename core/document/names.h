#pragma once

#include <array>

#include "base/value.h"

namespace plainfit {

// What documents call the core's enumerators, in the enumerators' order.
constexpr std::array columnTypeNames{"number", "ordinal", "nominal", "text", "image"};
constexpr std::array scalingNames{"none", "range", "standard"};
constexpr std::array missingCellNames{"leave-out", "fill"};
constexpr std::array classWeightingNames{"none", "balanced"};
constexpr std::array levelNames{"detail", "example", "epoch"};
constexpr std::array inputKindNames{"table", "text", "image", "none"};
constexpr std::array targetKindNames{"classes", "numbers", "none", "any"};
constexpr std::array parameterKindNames{"whole",  "number",  "flag",    "choice",   "label",
                                        "wholes", "numbers", "choices", "structure"};

constexpr std::array experimentKeys{"$schema", "version", "table",  "features",     "target",    "split",
                                    "scaling", "missing", "seed",   "model",        "queries",   "widget",
                                    "source",  "wording", "filter", "classWeights", "positive",  "threshold",
                                    "costs",   "groupBy", "folds",  "importance",   "dependence"};
constexpr std::array splitKeys{"validation", "test", "seed", "drawn"};

template <typename Names, typename Enum>
const char* nameOf(const Names& names, Enum enumerator) {
  return names.at(static_cast<Index>(enumerator));
}

}  // namespace plainfit
