#pragma once

#include "model/family.h"

namespace plainfit {

// Each is defined in its own folder's family.cpp.
Family neighboursFamily();
Family linesFamily();
Family neuronsFamily();
Family treesFamily();
Family bayesFamily();
Family clustersFamily();
Family conceptsFamily();
Family rewardsFamily();
Family wordsFamily();
Family summariesFamily();

}  // namespace plainfit
