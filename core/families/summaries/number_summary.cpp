#include "families/summaries/number_summary.h"

#include <algorithm>
#include <cmath>

#include "base/parameters.h"

namespace plainfit {
namespace {

Quantile quantileOf(Numbers sorted, double share) {
  const double position = share * static_cast<double>(sorted.size() - 1);
  const auto place = static_cast<Index>(position);
  return {place, position - std::floor(position), sorted[place], sorted[std::min(place + 1, sorted.size() - 1)]};
}

/// About twice the cube root of the count (Rice's rule), each 1, 2 or 5 times a power of ten wide.
Histogram histogramOf(Numbers sorted) {
  const double wanted = std::clamp(2 * std::cbrt(static_cast<double>(sorted.size())), 4.0, 30.0);
  const bool areWhole = std::ranges::all_of(sorted, [](double value) { return value == std::floor(value); });
  const double size = std::max({std::abs(sorted.front()), std::abs(sorted.back()), 1 / largestNumber});
  const double range = sorted.back() > sorted.front() ? sorted.back() - sorted.front() : size;
  const double rough = std::max({range / wanted, 1e-12 * size, areWhole ? 1.0 : 0.0});
  const double exponent = std::floor(std::log10(rough));
  const double leading = rough / std::pow(10, exponent);
  double digit = 10;
  for (const double smaller : {5, 2, 1}) digit = leading < 1.5 * smaller ? smaller : digit;
  // Dividing by a whole power of ten makes an edge of 0.3 the very number that a cell of 0.3 holds.
  const double power = std::pow(10, std::abs(exponent));
  const auto edgeAt = [&](double step) { return exponent < 0 ? step * digit / power : step * digit * power; };
  double step = std::floor(sorted.front() / edgeAt(1)) + 1;
  while (edgeAt(step) > sorted.front()) --step;

  Histogram histogram{.edges = {edgeAt(step) + 0.0}};
  for (const double value : sorted) {
    while (value >= histogram.edges.back()) {
      histogram.edges.push_back(edgeAt(++step));
      histogram.counts.push_back(0);
    }
    ++histogram.counts.back();
  }
  return histogram;
}

}  // namespace

std::vector<double> valuesIn(const Column& column, std::span<const Index> rows) {
  std::vector<double> values;
  values.reserve(rows.size());
  for (const Index row : rows) {
    if (!isMissing(column.cells[row])) values.push_back(column.cells[row]);
  }
  return values;
}

NumberSummary::NumberSummary(Numbers values) {
  std::vector<double> sorted;
  sorted.reserve(values.size());
  for (const Index place : orderOf(values)) sorted.push_back(values[place]);
  min = sorted.front();
  max = sorted.back();
  deviation = min < max ? std::sqrt(variance(values)) : 0;
  mean = min < max ? plainfit::mean(values) : min;
  // What is 0 on paper would otherwise be 1e-17.
  if (std::abs(mean) <= 1e-14 * deviation) mean = 0;
  quartiles = {quantileOf(sorted, 0.25), quantileOf(sorted, 0.5), quantileOf(sorted, 0.75)};
  const auto [low, high] = fences();
  const double rounding = 1e-12 * (high - low);
  const auto first = std::ranges::lower_bound(sorted, low - rounding);
  const auto end = std::ranges::upper_bound(sorted, high + rounding);
  whiskers = {*first, *(end - 1)};
  outliers = sorted.size() - static_cast<Index>(end - first);
  histogram = histogramOf(sorted);
}

std::array<double, 2> NumberSummary::fences() const {
  const double length = quartiles[2].value() - quartiles[0].value();
  return {quartiles[0].value() - (1.5 * length), quartiles[2].value() + (1.5 * length)};
}

Record NumberSummary::reported() const {
  return {{"mean", mean},
          {"deviation", deviation},
          {"min", min},
          {"max", max},
          {"quartiles", listOf(quartiles, [](const Quantile& each) { return each.value(); })},
          {"whiskers", listOf(whiskers)},
          {"outliers", outliers},
          {"histogram", Record{{"edges", listOf(histogram.edges)}, {"counts", listOf(histogram.counts)}}}};
}

}  // namespace plainfit
