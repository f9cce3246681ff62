#include "families/deep/cnn/cnn.h"
#include "families/deep/transformer/transformer.h"
#include "families/families.h"

namespace plainfit {

Family deepFamily() {
  return {.name = "deep",
          .models = {describeCnn(), describeTransformer()},
          .mistakes = {"flipped-filter", "size-for-relu", "mean-for-largest", "no-root-of-size", "no-exponential",
                       "keys-for-values"}};
}

}  // namespace plainfit
