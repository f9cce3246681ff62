#pragma once

#include "model/model.h"

namespace plainfit {

// Conceptual clustering (Fisher's COBWEB): rows arrive one by one, and a hierarchy of described classes grows.
//
// Objective: category utility, the mean over the classes of P(class) × (Σ P(label | class)² − Σ P(label)²).
// Rule: a row goes down from the root. Among a class's children it tries four things: add it to the best one, give it a
//   new class, merge the best two and add it there, or split the best into its own children and add it to the best of
//   all. It does whichever gives the highest utility. At a leaf of other rows, both become leaves under it. Numbers
//   with up to 10 different values count as labels, and others are cut into five bins.
// Ties: add comes before new, merge and split, and an earlier child before a later.
// Cost: the depth times the labels for each row. It takes up to 10,000 rows, and 5 million rows times labels.
ModelDescription describeCobweb();

}  // namespace plainfit
