#include <cmath>

#include "base/node.h"
#include "families/families.h"
#include "families/summaries/no_model.h"

namespace plainfit {
namespace {

std::vector<Mistaken> wrongFigures(std::string_view pointer, double truth, const Value& /*result*/,
                                   const Value& beside) {
  const bool isMedian = pointer.ends_with("/quartiles/1");
  if (!isMedian && !pointer.ends_with("/mean") && !pointer.ends_with("/deviation")) return {};
  const Node column(beside);
  if (!column["quartiles"].isGiven()) return {};
  const auto figure = [&](const char* name) { return *column[name].value().as<double>(); };
  const double count = figure("count");
  if (isMedian) return {{"mean-and-median", figure("mean")}, {"middle-of-range", (figure("min") + figure("max")) / 2}};
  if (pointer.ends_with("/mean")) {
    return {{"empty-as-zero", truth * count / (count + figure("missing"))},
            {"mean-and-median", column["quartiles"].list()[1]},
            {"sum-for-mean", truth * count}};
  }
  return {{"no-square-root", square(truth)},
          {"sample-deviation", truth * std::sqrt(count / std::max(1.0, count - 1))},
          {"sum-for-mean", truth * std::sqrt(count)}};
}

}  // namespace

Family summariesFamily() {
  return {.name = "summaries",
          .models = {describeNoModel()},
          .mistakes = {"mean-and-median", "middle-of-range", "empty-as-zero", "no-square-root", "sample-deviation"},
          .wrongArithmetic = wrongFigures};
}

}  // namespace plainfit
