#include "eval/confusion.h"

#include <cmath>

namespace plainfit {

std::array<double, 2> Share::interval() const {
  constexpr double z = 1.959963984540054;
  const double centre = (part + (square(z) / 2)) / (whole + square(z));
  const double reach = z * std::sqrt((part * (whole - part) / whole) + (square(z) / 4)) / (whole + square(z));
  return {part == 0 ? 0 : centre - reach, part == whole ? 1 : centre + reach};
}

std::vector<Confusion> confusionsOf(Index classCount, Numbers truth, Numbers predicted) {
  std::vector<Confusion> all(classCount);
  for (Index row = 0; row < truth.size(); ++row) {
    Confusion& own = all[static_cast<Index>(truth[row])];
    if (predicted[row] == truth[row]) {
      ++own.truePositives;
      continue;
    }
    ++own.falseNegatives;
    if (!isMissing(predicted[row])) ++all[static_cast<Index>(predicted[row])].falsePositives;
  }
  for (Confusion& each : all) each.trueNegatives = static_cast<double>(truth.size()) - each.count();
  return all;
}

Share accuracyOf(Numbers truth, Numbers predicted) {
  Share right{.whole = static_cast<double>(truth.size())};
  for (Index row = 0; row < truth.size(); ++row) right.part += truth[row] == predicted[row] ? 1 : 0;
  return right;
}

}  // namespace plainfit
