#include "families/families.h"
#include "families/words/n_gram.h"

namespace plainfit {

Family wordsFamily() { return {.name = "words", .models = {describeNGram()}}; }

}  // namespace plainfit
