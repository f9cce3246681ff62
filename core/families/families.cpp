#include "families/families.h"

#include "model/registry.h"

namespace plainfit {

const std::vector<Family>& allFamilies() {
  static const std::vector<Family> families{
      neighboursFamily(), linesFamily(),    neuronsFamily(),     treesFamily(),     marginsFamily(),
      bayesFamily(),      clustersFamily(), projectionsFamily(), conceptsFamily(),  searchFamily(),
      rewardsFamily(),    wordsFamily(),    deepFamily(),        summariesFamily(),
  };
  return families;
}

}  // namespace plainfit
