#pragma once

#include "model/family.h"

namespace plainfit {

// Each is defined in its own folder's family.cpp.
Family neighboursFamily();
Family linesFamily();
Family neuronsFamily();
Family treesFamily();
Family marginsFamily();
Family bayesFamily();
Family clustersFamily();
Family projectionsFamily();
Family conceptsFamily();
Family searchFamily();
Family rewardsFamily();
Family wordsFamily();
Family summariesFamily();
Family deepFamily();

}  // namespace plainfit
