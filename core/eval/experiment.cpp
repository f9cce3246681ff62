#include "eval/experiment.h"

#include <algorithm>

namespace plainfit {

Roles rolesOf(const Experiment& experiment) {
  const Table& table = experiment.table;
  std::vector<bool> hasGap(table.rowCount);
  for (const Column& column : table.features) {
    if (column.type == ColumnType::text) continue;  // An empty text is a text.
    const double* cells = column.cells.data();
    for (Index row = 0; row < table.rowCount; ++row) {
      if (std::isnan(cells[row])) hasGap[row] = true;
    }
  }

  Roles roles{.ofRows = std::vector<Role>(table.rowCount, Role::train)};
  std::vector<Index> filled;
  for (Index row = 0; row < table.rowCount; ++row) {
    const bool lacksTarget = table.target && isMissing(table.target->cells[row]);
    if (lacksTarget || (hasGap[row] && experiment.missingCells == MissingCells::leaveOut)) {
      roles.ofRows[row] = Role::leftOut;
    } else if (hasGap[row]) {
      filled.push_back(row);
    }
  }
  const std::vector<Index> leftOut = rowsWith(Role::leftOut, roles.ofRows);
  if (!leftOut.empty()) roles.notices.push_back(rowsNotice("notice.rows-left-out", leftOut));
  if (!filled.empty()) roles.notices.push_back(rowsNotice("notice.rows-filled", filled));
  assignRoles(table, experiment.split, roles.ofRows);
  return roles;
}

void fitTargetToModel(Table& table, const ModelDescription& model) {
  constexpr Index mostClasses = 200;
  if (model.target == TargetKind::none) {
    table.target.reset();
    return;
  }
  if (!table.target) throw Problem("problem.no-target");
  const Value column = columnRef(table.target->name);
  if (model.target == TargetKind::numbers) {
    if (table.target->type != ColumnType::number) throw Problem("problem.target-not-numbers", {{"column", column}});
    return;
  }
  table.target = asClasses(*table.target);
  if (table.target->type == ColumnType::text) table.target->type = ColumnType::nominal;
  if (const Index count = table.target->labels.size(); count > mostClasses) {
    throw Problem("problem.too-many-classes", {{"column", column}, {"count", count}, {"max", mostClasses}});
  }
}

}  // namespace plainfit
