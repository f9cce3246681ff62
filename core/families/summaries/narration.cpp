#include "families/summaries/narration.h"

#include "base/formula.h"
#include "families/summaries/correlation.h"
#include "families/summaries/number_summary.h"

namespace plainfit {
namespace {

Message tellGaps(const Column& column, std::span<const Index> rows) {
  std::vector<Index> empty(rows.begin(), rows.end());
  std::erase_if(empty, [&](Index row) { return !isMissing(column.cells[row]); });
  Message told = rowsNotice("step.summary.missing", empty);
  told.args.add({"column", columnRef(column.name)});
  return told;
}

Message tellMean(const Column& column, Numbers values, const NumberSummary& summary) {
  Formula sum;
  sum.meanOf(values.size(), [&](Index place) { sum.add(column.told(values[place])); });
  return {"step.summary.mean", {{"column", columnRef(column.name)}, {"sum", sum.add("=", summary.mean)}}};
}

Message tellDeviation(const Column& column, Numbers values, const NumberSummary& summary) {
  Formula sum;
  sum.add("√", "(").meanOf(values.size(),
                           [&](Index place) { sum.add("(", column.told(values[place]), "−", summary.mean, ")", "²"); });
  return {"step.summary.deviation",
          {{"column", columnRef(column.name)}, {"sum", sum.add(")", "=", summary.deviation)}}};
}

Message tellQuartile(const Column& column, Index count, const NumberSummary& summary, Index which) {
  const Quantile& found = summary.quartiles.at(which);
  const Value below = column.told(found.below);
  Formula sum;
  if (found.share > 0) sum.add(below, "+", found.share, "×", "(", column.told(found.above), "−", below, ")", "=");
  const Formula place = Formula().add(1, "+", static_cast<double>(which + 1) / 4, "×", "(", count, "−", 1, ")", "=",
                                      labelRef(static_cast<double>(found.place + 1) + found.share));
  return {"step.summary.quartile",
          {{"column", columnRef(column.name)},
           {"isMedian", which == 1},
           {"place", place},
           {"sum", sum.add(found.value())}}};
}

Message tellRowsAt(const char* code, const Column& column, std::span<const Index> rows,
                   FunctionRef<bool(double)> isMeant) {
  std::vector<Index> meant(rows.begin(), rows.end());
  std::erase_if(meant, [&](Index row) { return !isMeant(column.cells[row]); });
  return rowsNotice(code, meant);
}

Message tellOutliers(const Column& column, std::span<const Index> rows, const NumberSummary& summary) {
  const double first = summary.quartiles[0].value();
  const double third = summary.quartiles[2].value();
  const auto fence = [&](double from, const char* sign, double at) {
    return Formula().add(from, sign, 1.5, "×", "(", third, "−", first, ")", "=", at);
  };
  Message told = tellRowsAt("step.summary.outliers", column, rows,
                            [&](double cell) { return cell < summary.whiskers[0] || cell > summary.whiskers[1]; });
  told.args.append({{"low", fence(first, "−", summary.fences()[0])}, {"high", fence(third, "+", summary.fences()[1])}});
  return told;
}

}  // namespace

std::vector<Message> tellColumn(const Column& column, std::span<const Index> rows,
                                std::span<const std::string> figure) {
  const std::string& name = figure.front();
  if (name == "missing") return {tellGaps(column, rows)};
  const std::vector<double> values = valuesIn(column, rows);
  if (column.type != ColumnType::number || values.empty()) return {};
  const NumberSummary summary(values);
  if (name == "mean") return {tellMean(column, values, summary)};
  if (name == "deviation") return {tellMean(column, values, summary), tellDeviation(column, values, summary)};
  if (name == "outliers") return {tellOutliers(column, rows, summary)};
  if (name == "min" || name == "max") {
    const double end = name == "min" ? summary.min : summary.max;
    Message told = tellRowsAt("step.summary.end", column, rows, [&](double cell) { return cell == end; });
    told.args.add({"value", column.told(end)});
    return {told};
  }
  for (Index which = 0; name == "quartiles" && which < summary.quartiles.size(); ++which) {
    if (figure.back() == std::to_string(which)) return {tellQuartile(column, values.size(), summary, which)};
  }
  return {};
}

std::vector<Message> tellCorrelation(const Column& x, const Column& y, std::span<const Index> rows) {
  const std::vector<Index> both = rowsWithBoth(x, y, rows);
  const Centred xs(valuesIn(x, both));
  const Centred ys(valuesIn(y, both));
  const double correlation = correlationOf(xs, ys);
  if (isMissing(correlation)) return {{"step.summary.no-correlation", {}}};
  const double covariance = correlation * xs.deviation * ys.deviation;
  Formula sum;
  sum.meanOf(both.size(), [&](Index place) {
    sum.add("(", x.told(x.cells[both[place]]), "−", xs.mean, ")", "×", "(", y.told(y.cells[both[place]]), "−", ys.mean,
            ")");
  });
  return {
      {"step.summary.covariance",
       {{"x", columnRef(x.name)}, {"y", columnRef(y.name)}, {"count", both.size()}, {"sum", sum.add("=", covariance)}}},
      {"step.summary.correlation",
       {{"sum", Formula().add(covariance, "/", "(", xs.deviation, "×", ys.deviation, ")", "=", correlation)}}}};
}

}  // namespace plainfit
