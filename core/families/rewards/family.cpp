#include "families/families.h"
#include "families/rewards/q_learning.h"
#include "families/rewards/tic_tac_toe.h"

namespace plainfit {

Family rewardsFamily() {
  return {.name = "rewards", .models = {describeQLearning(), describeTicTacToe()}, .mistakes = {"no-discount"}};
}

}  // namespace plainfit
