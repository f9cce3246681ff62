#pragma once

#include "model/model.h"

namespace plainfit {

// A support vector machine: the widest street between two classes.
//
// Objective: ‖w‖²/2 + c × the sum of how far each row lies inside the street or beyond it, over the scaled inputs.
// Rule: two rows' α change at a time (smo.h). The rows whose α ends above 0 are the support vectors. The kernels are
// a·b,
//   exp(−γ‖a − b‖²) and (γ a·b + 1)^degree. More than two classes have a street for each pair, and those vote. Class
//   weights multiply c.
// Stopping: when the margins are right to a millionth or, past 1,000 rows, a thousandth. After 100 moves a row, and at
//   least 50,000, it is `unfinished`. It takes up to 20,000 rows and 50 classes.
// Ties: a margin of 0 goes to the last class, and a tied vote to the first.
// Cost: n·d a move, and about as many moves as rows.
ModelDescription describeSvm();

}  // namespace plainfit
