#include "exercises/precision.h"

#include <algorithm>
#include <cmath>

#include "base/parameters.h"

namespace plainfit {
namespace {

/// Half away from zero, as the number is written and as the page shows it: 1.005 gives 101 hundredths.
double inUnitsOf(Index decimals, double number) { return std::round(number * std::pow(10, decimals) * (1 + 4e-15)); }

}  // namespace

Precision::Precision(const Node& exercise) {
  if (exercise["tolerance"].isGiven()) tolerance_ = exercise["tolerance"].number(0, largestNumber);
  if (exercise["decimals"].isGiven()) decimals_ = exercise["decimals"].whole(0, 12);
}

bool Precision::accepts(const Value& answer, const Value& truth) const {
  if (answer.as<List>() != nullptr && truth.as<List>() != nullptr) {
    return std::ranges::equal(*answer.as<List>(), *truth.as<List>(),
                              [&](const Value& given, const Value& wanted) { return accepts(given, wanted); });
  }
  if (answer.as<std::string>() != nullptr && truth.as<std::string>() != nullptr) {
    return respaced(*answer.as<std::string>(), " ") == respaced(*truth.as<std::string>(), " ");
  }
  const auto* given = answer.as<double>();
  const auto* wanted = truth.as<double>();
  if (given == nullptr || wanted == nullptr) return answer == truth;
  // 2.6 is within 0.1 of 2.7, though in doubles the gap is a little more.
  if (tolerance_) return std::abs(*given - *wanted) <= *tolerance_ + (1e-14 * (std::abs(*wanted) + *tolerance_));
  return inUnitsOf(decimals_, *given) == inUnitsOf(decimals_, *wanted);
}

bool Precision::isRoughly(double answer, double truth) const {
  if (tolerance_) return false;
  for (Index decimals = 0; decimals < decimals_; ++decimals) {
    if (answer != 0 && accepts(answer, inUnitsOf(decimals, truth) / std::pow(10, decimals))) return true;
  }
  return accepts(answer, std::trunc(truth * std::pow(10, decimals_)) / std::pow(10, decimals_));
}

bool Precision::isHalfWay(const Value& truth) const {
  if (const auto* list = truth.as<List>())
    return std::ranges::any_of(*list, [&](const Value& item) { return isHalfWay(item); });
  const auto* number = truth.as<double>();
  return number != nullptr && !tolerance_ &&
         inUnitsOf(decimals_, *number * (1 - 1e-12)) != inUnitsOf(decimals_, *number * (1 + 1e-12));
}

std::string respaced(const std::string& text, const char* gap) {
  constexpr const char* spaces = " \t\r\n";
  std::string words;
  for (Index first = text.find_first_not_of(spaces); first != std::string::npos;) {
    const Index end = text.find_first_of(spaces, first);
    words += (words.empty() ? "" : gap) + text.substr(first, end - first);
    first = text.find_first_not_of(spaces, end);
  }
  return words;
}

}  // namespace plainfit
