#pragma once

#include "model/model.h"

namespace plainfit {

// An n-gram language model.
//
// Rule: count which word follows each run of n − 1 words; the start and the end of a sentence count as words. The next
//   word's chance is in proportion to count^(1 / temperature). After a run that the text does not have, its first
//   word is dropped, again and again. Generating draws a next word, adds it and repeats.
// Ties: of equally common words, the one met first is predicted, and at temperature 0 it is always drawn.
// Cost: n lookups a word.
ModelDescription describeNGram();

}  // namespace plainfit
