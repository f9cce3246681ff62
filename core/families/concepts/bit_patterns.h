#pragma once

#include "model/model.h"

namespace plainfit {

// How little a language can say: patterns of 0, 1 and the wildcard # against all sets of bit strings.
//
// Rule: n bits make 2ⁿ strings, so 2^(2ⁿ) concepts, but only 3ⁿ patterns. The tightest pattern for the strings in
//   `concept` has # wherever they differ. If that covers other strings too, no pattern expresses the concept.
// Cost: n·2ⁿ.
ModelDescription describeBitPatterns();

}  // namespace plainfit
