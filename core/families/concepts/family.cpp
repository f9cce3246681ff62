#include "families/concepts/bit_patterns.h"
#include "families/concepts/near_miss.h"
#include "families/concepts/version_space.h"
#include "families/families.h"

namespace plainfit {

Family conceptsFamily() {
  return {.name = "concepts",
          .models = {describeVersionSpace(), describeBitPatterns(), describeNearMiss()},
          .mistakes = {"swapped-boundaries"}};
}

}  // namespace plainfit
