#pragma once

#include "model/model.h"

namespace plainfit {

// Tic-tac-toe, learned by playing against itself.
//
// Rule: a move has a value for the player who makes it. Play the best move or, with the chance `exploration`, any. Then
//   value += rate·(target − value). The target is +1 for a win, 0 for a draw, and else −discount times the value of the
//   opponent's best reply, so a move that loses tends to −1.
// Stopping: after `games`. `moves` is the learner's own game against it, which teaches it nothing.
// Ties: of equally good moves, learning draws one; against the learner it takes the first.
// Cost: a few dozen lookups a move, among 765 positions.
ModelDescription describeTicTacToe();

}  // namespace plainfit
