#include "eval/dependence.h"

#include <algorithm>
#include <cmath>

#include "base/formula.h"
#include "data/label_key.h"

namespace plainfit {
namespace {

constexpr Index mostValues = 21;

std::vector<double> valuesToTry(const Dataset& data, Index feature) {
  const std::vector<double> cells = data.train().features.column(feature);
  std::vector<double> distinct;
  std::vector<double> rarities;
  for (const Index row : orderOf(cells)) {
    if (distinct.empty() || cells[row] != distinct.back()) {
      distinct.push_back(cells[row]);
      rarities.push_back(0);
    }
    --rarities.back();
  }
  if (distinct.size() <= mostValues) return distinct;
  std::vector<Index> commonest = orderOf(rarities);
  commonest.resize(mostValues);
  sortByKey(commonest, distinct);
  const bool isNumber = data.table().features[feature].type == ColumnType::number;
  std::vector<double> values(mostValues);
  for (Index place = 0; place < mostValues; ++place) {
    values[place] = isNumber
                        ? std::lerp(distinct.front(), distinct.back(), static_cast<double>(place) / (mostValues - 1))
                        : distinct[commonest[place]];
  }
  return values;
}

double outputIn(const Dataset& data, const Predictions& predictions, Index row, Index classNumber) {
  if (data.classCount() == 0) return predictions.values[row];
  if (predictions.chances.columns() > 0) return predictions.chances[row][classNumber];
  return predictions.values[row] == static_cast<double>(classNumber) ? 1 : 0;
}

/// `outputs` has a line for each of the values, with a number for each row.
Record curveOf(const Column& column, Numbers values, const Matrix& outputs, const Value& name) {
  constexpr Index mostRowsDrawn = 15;
  const List steps = listOf(values.size(), [&](Index place) {
    Formula sum;
    sum.meanOf(outputs.columns(), [&](Index row) { sum.add(outputs[place][row]); });
    return messageValue({"step.dependence",
                         {{"value", Formula().add(columnRef(column.name), "=", column.told(values[place]))},
                          {"count", outputs.columns()},
                          {"sum", sum.add("=", mean(outputs[place]))}}});
  });
  return {{"name", name},
          {"means", listOf(values.size(), [&](Index place) { return mean(outputs[place]); })},
          {"steps", steps},
          {"rows", listOf(std::min(mostRowsDrawn, outputs.columns()), [&](Index row) {
             return listOf(outputs.column(row * std::max<Index>(1, outputs.columns() / mostRowsDrawn)));
           })}};
}

}  // namespace

Job measureDependence(const Experiment* experiment, const Run* run, Index feature, Record* report, List* curves) {
  constexpr Index mostRows = 500;
  constexpr Index batchRows = 25;
  const Dataset& data = run->data();
  const Column& column = data.table().features[feature];
  const std::vector<double> values = valuesToTry(data, feature);
  const Matrix rows = data.examples(sampleOf(data.table(), data.train().rows, mostRows, experiment->seed)).features;
  std::vector<Matrix> outputs(std::max<Index>(1, data.classCount()), Matrix(values.size(), rows.rows()));
  for (Index place = 0; place < values.size(); ++place) {
    for (Index first = 0; first < rows.rows(); first += batchRows) {
      Matrix batch = rows.slice(first, std::min(batchRows, rows.rows() - first));
      for (Index row = 0; row < batch.rows(); ++row) batch[row][feature] = values[place];
      const Predictions predictions = run->model().predictor()->predict(batch);
      for (Index each = 0; each < outputs.size(); ++each) {
        for (Index row = 0; row < batch.rows(); ++row)
          outputs[each][place][first + row] = outputIn(data, predictions, row, each);
      }
      co_yield static_cast<double>(place) / static_cast<double>(values.size());
    }
  }

  const bool hasClasses = data.classCount() > 0;
  Record means;
  for (Index each = 0; each < outputs.size(); ++each) {
    const Value name = hasClasses ? data.written(static_cast<double>(each)) : data.target().name;
    const Record curve = curveOf(column, values, outputs[each], name);
    means.add({keyOf(name), fieldOf(curve, "means")});
    curves->add(curve);
  }
  report->add({"dependence", Record{{"feature", column.name},
                                    {"values", listOf(values, [&](double value) { return column.written(value); })},
                                    {"means", hasClasses ? Value(means) : means.front().value}}});
}

}  // namespace plainfit
