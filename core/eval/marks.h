#pragma once

#include <vector>

#include "eval/answers.h"

namespace plainfit {

/// Some rows of the table with what a model made of them. Classes are cells of the target column.
struct Marks {
  std::vector<Index> rows;
  std::vector<double> truth;
  std::vector<double> predicted;
  /// The blind guess: the training rows' mean or commonest class.
  std::vector<double> guessed;
  /// Empty where the answers have none.
  std::vector<double> chancesOfTruth;
  std::vector<double> chancesOfYes;

  Marks() = default;
  Marks(const Dataset& data, const Decision& decision, std::vector<Index> ofRows, const Answers& answers);

  void append(const Marks& more);
  /// Those of the rows that have this label in the column.
  [[nodiscard]] Marks within(const Column& groups, Index label) const;
};

}  // namespace plainfit
