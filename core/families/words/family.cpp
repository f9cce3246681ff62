#include "families/families.h"
#include "families/words/n_gram.h"

namespace plainfit {

Family wordsFamily() { return {.models = {describeNGram()}}; }

}  // namespace plainfit
