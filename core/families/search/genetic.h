#pragma once

#include "model/model.h"

namespace plainfit {

// A genetic algorithm, beside hill climbing on the same problem.
//
// Objective: the fitness of a string of bits. For `ones` it is the number of ones. For `landscape`, ten bits give an x
//   from 0 to 10.23, and it is the height of a bumpy curve there. `genetic-line` fits a line to the table, with ten
//   bits for each weight and for the intercept, in standard scores from −2.56 to 2.555; its fitness is 1 / (1 + MSE).
// Rule: each generation keeps its best, and breeds the rest. A parent is drawn with a chance in proportion to its
//   fitness (`roulette`), or is the fitter of two drawn blindly (`tournament`). With the chance `crossover`, two
//   parents swap their genes from a random place on. Then each gene flips with the chance `mutation`. The climber
//   starts as the first of the population, gets as many tries, and takes any small change that is no worse.
// Stopping: after `generations`.
// Ties: of equally fit ones, the first is the best.
// Cost: population × genes a generation. A line takes up to 20 inputs.
ModelDescription describeGenetic();
ModelDescription describeGeneticLine();

}  // namespace plainfit
