#include "exercises/precision.h"

#include <algorithm>
#include <cmath>

#include "base/parameters.h"

namespace plainfit {
namespace {

constexpr Index usualDecimals = 2;
/// Less than this is taken for what arithmetic in doubles leaves of a 0.
constexpr double leastSize = 1e-8;

/// Half away from zero, as the number is written: 1.005 gives 101 hundredths.
double inUnitsOf(Index decimals, double number) { return std::round(number * std::pow(10, decimals) * (1 + 4e-15)); }

/// How far arithmetic in doubles may have moved so many units.
double slackOf(double units) { return 1e-9 + (1e-13 * std::abs(units)); }

double roundedTo(Index decimals, double number) {
  const double units = number * std::pow(10, decimals);
  // Adding 0 turns −0 into 0.
  return (std::round(units + std::copysign(std::min(slackOf(units), 1e-3), units)) / std::pow(10, decimals)) + 0.0;
}

}  // namespace

Precision::Precision(const Node& exercise) {
  if (exercise["tolerance"].isGiven()) tolerance_ = exercise["tolerance"].number(0, largestNumber);
  if (exercise["decimals"].isGiven()) decimals_ = exercise["decimals"].whole(0, 12);
}

Precision Precision::fixed(const Node& exercise) {
  Precision precision(exercise);
  precision.decimals_ = precision.decimals_.value_or(usualDecimals);
  precision.hasOneRounding_ = true;
  return precision;
}

Precision Precision::forDrawing(const Node& exercise) {
  return exercise["variants"].list().empty() ? Precision(exercise) : fixed(exercise);
}

Index Precision::decimalsFor(double truth) const {
  const double size = std::abs(truth) * (1 + 1e-12);
  const bool isSmall = size >= leastSize && size < 0.1;
  return decimals_.value_or(isSmall ? static_cast<Index>(1 - std::floor(std::log10(size))) : usualDecimals);
}

bool Precision::acceptsNumber(double answer, double truth) const {
  // 2.6 is within 0.1 of 2.7, though in doubles the gap is a little more.
  if (tolerance_) return std::abs(answer - truth) <= *tolerance_ + (1e-14 * (std::abs(truth) + *tolerance_));
  const Index decimals = decimalsFor(truth);
  if (hasOneRounding_) return inUnitsOf(decimals, answer) == inUnitsOf(decimals, truth);
  const double units = truth * std::pow(10, decimals);
  return std::abs(inUnitsOf(decimals, answer) - units) <= 0.5 + slackOf(units);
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
  return given == nullptr || wanted == nullptr ? answer == truth : acceptsNumber(*given, *wanted);
}

Value Precision::meant(const Value& answer, const Value& truth) const {
  const auto* readings = answer.as<List>();
  if (readings == nullptr || readings->empty() || truth.as<double>() == nullptr) return answer;
  const auto right = std::ranges::find_if(*readings, [&](const Value& reading) { return accepts(reading, truth); });
  return right == readings->end() ? readings->front() : *right;
}

Value Precision::rounded(const Value& truth) const {
  if (const auto* list = truth.as<List>()) return listOf(*list, [&](const Value& item) { return rounded(item); });
  const auto* number = truth.as<double>();
  if (number == nullptr) return truth;
  constexpr Index mostDecimals = 15;
  for (Index decimals = decimalsFor(*number); decimals <= mostDecimals; ++decimals) {
    if (const double shown = roundedTo(decimals, *number); acceptsNumber(shown, *number)) return shown;
  }
  return truth;
}

bool Precision::isRoughly(double answer, double truth) const {
  if (tolerance_ || std::abs(answer - truth) > 0.1 * std::abs(truth)) return false;
  const Index wanted = decimalsFor(truth);
  const auto is = [&](double number) { return inUnitsOf(wanted, answer) == inUnitsOf(wanted, number); };
  for (Index decimals = 0; decimals < wanted; ++decimals) {
    if (is(roundedTo(decimals, truth))) return true;
  }
  return is(std::trunc(truth * std::pow(10, wanted)) / std::pow(10, wanted));
}

bool Precision::isHalfWay(const Value& truth) const {
  const auto* number = truth.as<double>();
  if (const auto* list = truth.as<List>())
    return std::ranges::any_of(*list, [&](const Value& item) { return isHalfWay(item); });
  if (number == nullptr || tolerance_) return false;
  const Index decimals = decimalsFor(*number);
  return inUnitsOf(decimals, *number * (1 - 1e-12)) != inUnitsOf(decimals, *number * (1 + 1e-12));
}

bool Precision::takesZeroFor(const Value& truth) const {
  const List numbers = truth.as<List>() != nullptr ? *truth.as<List>() : List{truth};
  const auto passes = [&](const Value& number) { return accepts(0.0, number); };
  const auto isZero = [](const Value& number) { return std::abs(*number.as<double>()) < leastSize; };
  return std::ranges::all_of(numbers, passes) && !std::ranges::all_of(numbers, isZero);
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
