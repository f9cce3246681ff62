#pragma once

#include <cstdint>
#include <vector>

#include "base/parameters.h"
#include "base/step.h"
#include "families/search/puzzle.h"
#include "model/trace.h"

namespace plainfit {

struct Individual {
  Genome genome;
  double fitness = 0;
};

/// A population that breeds, beside one climber that gets as many tries.
class Evolution {
 public:
  /// `population`, `generations`, `selection`, `crossover`, `mutation` and `firstGenomes`.
  static std::vector<Parameter> parameters(Index population, Index generations,
                                           std::initializer_list<const char*> selections);
  static std::vector<const char*> stepCodes();

  /// Throws a Problem if the given genomes do not fit the puzzle.
  Evolution(Puzzle puzzle, const Settings& settings, std::uint64_t seed);

  Steps run();

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  /// The first of the fittest in the population.
  [[nodiscard]] const Individual& best() const;
  [[nodiscard]] const Individual& climber() const { return climber_; }
  [[nodiscard]] Record learned() const;
  /// `pictured` gives the numbers by which a picture places a genome.
  [[nodiscard]] Record snapshot(FunctionRef<List(const Genome&)> pictured) const;

 private:
  /// Two parents and what has become of them so far.
  struct Breeding {
    std::vector<Index> parents;
    /// Their own, once their generation is gone. Its last pair stays in the picture.
    std::vector<Genome> goneParents;
    /// The children swap all genes from this one on; 0 if they swap none.
    Index cut = 0;
    std::vector<Genome> children;
    /// For each child, the genes that have flipped.
    List flipped;
  };

  [[nodiscard]] Individual judged(Genome genome) const;
  [[nodiscard]] std::vector<double> fitnesses() const;
  Steps select(Level level);
  Steps breed(Level level);
  void climb();
  [[nodiscard]] Record generationTold(Index generation) const;
  void record(Index generation);

  Puzzle puzzle_;
  Settings settings_;
  Random random_;
  std::vector<Individual> population_;
  std::vector<double> firstFitnesses_;
  Breeding breeding_;
  Individual climber_;
  Trace bestCurve_;
  Trace meanCurve_;
  Trace climberCurve_;
};

}  // namespace plainfit
