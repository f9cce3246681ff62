#include "eval/metrics.h"

#include <algorithm>
#include <cmath>

namespace plainfit {
namespace {

Value finiteOrNull(double number) { return std::isfinite(number) ? Value(number) : Value(); }

/// Whether a mean error is only what arithmetic in doubles leaves of a fit that is exact on paper.
bool isRounding(double meanError, double deviation, Numbers truth) {
  if (!(meanError <= 1e-6 * deviation)) return deviation == 0 && meanError <= 1e-14 * std::abs(truth.front());
  // Measured against most rows, since one huge value must not hide the errors of the others.
  const auto isHiddenBy = [&](double value) { return value == 0 || meanError <= 1e-11 * std::abs(value); };
  return 2 * static_cast<Index>(std::ranges::count_if(truth, isHiddenBy)) > truth.size();
}

Record scoreNumbers(Numbers truth, Numbers predicted) {
  const auto count = static_cast<double>(truth.size());
  const double centre = mean(truth);
  double absolute = 0;
  double squared = 0;
  double variation = 0;
  for (Index row = 0; row < truth.size(); ++row) {
    absolute += std::abs(truth[row] - predicted[row]);
    squared += square(truth[row] - predicted[row]);
    variation += square(truth[row] - centre);
  }
  const bool varies = std::ranges::min(truth) < std::ranges::max(truth);
  if (isRounding(absolute / count, varies ? std::sqrt(variation / count) : 0, truth)) absolute = squared = 0;
  return {{"mae", finiteOrNull(absolute / count)},
          {"mse", finiteOrNull(squared / count)},
          {"r2", varies ? finiteOrNull(1 - (squared / variation)) : Value()}};
}

Record scoreClasses(Index classCount, Numbers truth, Numbers predicted) {
  Matrix confusion(classCount, classCount);
  std::vector<double> actual(classCount);
  std::vector<double> called(classCount);
  double correct = 0;
  for (Index row = 0; row < truth.size(); ++row) {
    ++actual[static_cast<Index>(truth[row])];
    if (isMissing(predicted[row])) continue;
    ++called[static_cast<Index>(predicted[row])];
    ++confusion[static_cast<Index>(truth[row])][static_cast<Index>(predicted[row])];
    correct += truth[row] == predicted[row] ? 1 : 0;
  }
  const std::vector<Index> classes = indexesBelow(classCount);
  const auto hitsOutOf = [&](Numbers totals) {
    return listOf(classes,
                  [&](Index each) { return totals[each] > 0 ? Value(confusion[each][each] / totals[each]) : Value(); });
  };
  return {{"accuracy", correct / static_cast<double>(truth.size())},
          {"correct", correct},
          {"confusion", listOf(classes, [&](Index each) { return listOf(confusion[each]); })},
          {"precision", hitsOutOf(called)},
          {"recall", hitsOutOf(actual)}};
}

}  // namespace

void Marks::add(const Dataset& data, std::span<const Index> rows, Numbers predictions) {
  for (const Index row : rows) truth.push_back(data.target().cells[row]);
  predicted.insert(predicted.end(), predictions.begin(), predictions.end());
  guessed.resize(truth.size(), data.typicalTarget());
}

Record score(const Column& target, const Marks& marks) {
  const Numbers truth = marks.truth;
  const auto scoreOf = [&](Numbers answers) {
    return target.type == ColumnType::number ? scoreNumbers(truth, answers)
                                             : scoreClasses(target.labels.size(), truth, answers);
  };
  Record scores = scoreOf(marks.predicted);
  scores.add({"count", truth.size()});
  scores.add({"baseline", scoreOf(marks.guessed)});
  return scores;
}

}  // namespace plainfit
