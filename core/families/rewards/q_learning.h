#pragma once

#include "model/model.h"

namespace plainfit {

// Q-learning in a grid world (world.h).
//
// Rule: take the move with the highest Q or, with the chance `exploration`, any move. Then
//   Q += rate·(reward + discount·(the highest Q where it arrives) − Q), where a square that ends the episode is worth
//   0.
// Stopping: after `episodes`. An episode is broken off after four moves for each square, and at least 100.
// Ties: of equally good moves, learning draws one; the route that is shown takes the first of up, right, down, left.
// Cost: one update a move. Each dirty square doubles the number of states.
ModelDescription describeQLearning();

}  // namespace plainfit
