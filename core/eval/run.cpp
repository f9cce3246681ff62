#include "eval/run.h"

#include <algorithm>
#include <cmath>

namespace plainfit {

Job predictAll(const Run* run, const Matrix* features, Answers* answers) {
  // At worst a prediction reads every training cell, so large tables get short batches.
  const Index trainingCells = std::max<Index>(1, run->data().train().features.cells().size());
  const Index batchRows = std::clamp<Index>(4'000'000 / trainingCells, 16, 256);
  answers->cells.resize(features->rows());
  answers->tied.resize(features->rows());
  for (Index first = 0; first < features->rows(); first += batchRows) {
    const Matrix batch = features->slice(first, std::min(batchRows, features->rows() - first));
    const Predictions predictions = run->model().predictor()->predict(batch);
    for (Index row = 0; row < batch.rows(); ++row)
      answers->cells[first + row] = answerIn(run->data(), predictions, row);
    std::ranges::copy(predictions.tied, &answers->tied[first]);
    co_yield static_cast<double>(first) / static_cast<double>(features->rows());
  }
}

Job predictRows(const Run* run, std::vector<Index> rows, Answers* answers) {
  if (run->model().predictor() == nullptr) {
    answers->cells.assign(rows.size(), missing);
    co_return;
  }
  const Examples examples = run->data().examples(std::move(rows));
  co_yield predictAll(run, &examples.features, answers);
}

}  // namespace plainfit
