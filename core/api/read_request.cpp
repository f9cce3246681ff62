#include "api/read_request.h"

#include "document/names.h"
#include "document/read_table.h"

namespace plainfit {

Position readPosition(const Node& at) {
  return {.level = at["level"].choice<Level>(levelNames),
          .step = at["step"].isGiven() ? at["step"].whole(0, Position::end - 1) : Position::end};
}

Index readMemory(const Node& at) { return at["memory"].isGiven() ? at["memory"].whole(0, 100000) : usualMemory; }

std::vector<MapAxis> readAxes(const Node& source, Index featureCount) {
  constexpr Index mostValues = 30'000'000;
  if (featureCount == 0 || source.list().size() > 2) throw Problem("problem.bad-request");
  std::vector<MapAxis> axes;
  Index room = mostValues / featureCount;
  for (const Node& axis : source.items()) {
    axes.push_back({.feature = axis["feature"].whole(0, featureCount - 1),
                    .from = axis["from"].number(-4 * largestNumber, 4 * largestNumber),
                    .to = axis["to"].number(-4 * largestNumber, 4 * largestNumber),
                    .count = axis["count"].whole(1, room)});
    room /= axes.back().count;
  }
  return axes;
}

std::vector<double> readCells(const Node& source, const Dataset& data) {
  const std::vector<Column>& columns = data.table().features;
  if (source.list().size() != columns.size()) throw Problem("problem.bad-request");
  std::vector<double> cells;
  for (const Node& cell : source.items()) {
    const Column& column = columns[cells.size()];
    if (!cell.isGiven() || column.type == ColumnType::number) {
      cells.push_back(cell.isGiven() ? cell.number(-largestNumber, largestNumber) : missing);
    } else if (column.labels.empty()) {
      throw Problem("problem.bad-request");
    } else {
      cells.push_back(static_cast<double>(cell.whole(0, column.labels.size() - 1)));
    }
  }
  data.fillMissing(cells);
  return cells;
}

Matrix unpackQueries(Numbers cells, const std::vector<Column>& features) {
  if (features.empty() || cells.size() % features.size() != 0 || !areWithinLimit(cells))
    throw Problem("problem.bad-request");
  Matrix queries(cells.size() / features.size(), features.size());
  copyInto(queries.cells(), cells);
  for (Index feature = 0; feature < features.size(); ++feature) {
    const Column& column = features[feature];
    if (column.isOpenEnded() ||
        (column.type != ColumnType::number && !arePositions(queries.column(feature), column.labels.size())))
      throw Problem("problem.bad-request");
  }
  return queries;
}

}  // namespace plainfit
