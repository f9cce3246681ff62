#include "eval/answers.h"

#include <algorithm>
#include <cmath>

#include "eval/batches.h"

namespace plainfit {
namespace {

void keepChances(const Dataset& data, double positive, const Predictions& predictions, Numbers targets,
                 Answers& answers) {
  for (Index row = 0; row < predictions.values.size(); ++row) {
    if (!isMissing(positive)) answers.asked.push_back(yesOrNo(data, positive, predictions, row));
    if (targets.empty()) continue;
    const bool hasChance = !isMissing(targets[row]) && !isMissing(predictions.values[row]);
    answers.chancesOfTruth.push_back(hasChance ? predictions.chances[row][static_cast<Index>(targets[row])] : 0);
  }
}

}  // namespace

std::vector<double> Answers::decided(const Decision& decision) const {
  std::vector<double> answers = cells;
  if (!decision.threshold) return answers;
  for (Index row = 0; row < asked.size(); ++row)
    answers[row] = asked[row].answer(decision.positive, *decision.threshold);
  return answers;
}

Job predictAll(const Run* run, double positive, const Examples* examples, Answers* answers) {
  const Dataset& data = run->data();
  const Predictor* predictor = run->model().predictor();
  const Index count = examples->features.rows();
  answers->cells.resize(count, missing);
  answers->tied.resize(count);
  for (Batches batches(count, answers->doneCount); predictor != nullptr && batches.next();) {
    const Index first = batches.first();
    const Matrix batch = examples->features.slice(first, batches.size());
    const Predictions predictions = predictor->predict(batch);
    for (Index row = 0; row < batch.rows(); ++row) {
      if (std::isfinite(predictions.values[row]))
        answers->cells[first + row] = data.targetCell(predictions.values[row]);
    }
    std::ranges::copy(predictions.tied, &answers->tied[first]);
    if (predictions.chances.columns() > 0 && data.classCount() > 0) {
      const Numbers targets = examples->targets;
      keepChances(data, positive, predictions, targets.empty() ? targets : targets.subspan(first), *answers);
    }
    answers->doneCount += batch.rows();
    co_yield batches.share();
  }
}

Job predictRows(const Run* run, double positive, std::vector<Index> rows, Answers* answers) {
  const Examples examples = run->data().examples(std::move(rows));
  co_yield predictAll(run, positive, &examples, answers);
}

}  // namespace plainfit
