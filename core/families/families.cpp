#include "families/families.h"

#include "model/registry.h"

namespace plainfit {

const std::vector<Family>& allFamilies() {
  static const std::vector<Family> families{
      neighboursFamily(), linesFamily(),    neuronsFamily(), treesFamily(), bayesFamily(),
      clustersFamily(),   conceptsFamily(), rewardsFamily(), wordsFamily(), summariesFamily(),
  };
  return families;
}

}  // namespace plainfit
