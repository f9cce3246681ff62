#include "eval/experiment.h"

#include <algorithm>

namespace plainfit {

Roles rolesOf(const Experiment& experiment) {
  const Table& table = experiment.table;
  Roles roles{.ofRows = std::vector<Role>(table.rowCount, Role::train)};
  List withGaps;
  const auto leaveOutGaps = [&](const Column& column) {
    bool hasGap = false;
    for (Index row = 0; column.mayHaveGaps && row < table.rowCount; ++row) {
      if (!isMissing(column.cells[row])) continue;
      roles.ofRows[row] = Role::leftOut;
      hasGap = true;
    }
    if (hasGap) withGaps.add(columnRef(column.name));
  };
  for (const Column& column : table.features) {
    // An empty text is a text. And where nothing is learned, a gap in one column does not matter to the others.
    if (column.type != ColumnType::text && experiment.model->target != TargetKind::any) leaveOutGaps(column);
  }
  std::vector<Index> filled;
  if (experiment.missingCells == MissingCells::fill) {
    filled = rowsWith(Role::leftOut, roles.ofRows);
    withGaps.clear();
  }
  for (const Index row : filled) roles.ofRows[row] = Role::train;
  if (table.target) leaveOutGaps(*table.target);
  std::erase_if(filled, [&](Index row) { return roles.ofRows[row] == Role::leftOut; });

  const std::vector<Index> leftOut = rowsWith(Role::leftOut, roles.ofRows);
  if (!leftOut.empty()) {
    roles.notices.push_back(rowsNotice("notice.rows-left-out", leftOut));
    roles.notices.back().args.add({"columns", withGaps});
  }
  if (!filled.empty()) roles.notices.push_back(rowsNotice("notice.rows-filled", filled));
  assignRoles(table, experiment.split, roles.ofRows);
  return roles;
}

void fitTargetToModel(Experiment& experiment) {
  constexpr Index mostClasses = 200;
  Table& table = experiment.table;
  const ModelDescription& model = *experiment.model;
  if (model.target == TargetKind::none) {
    table.target.reset();
    return;
  }
  if (model.target == TargetKind::any) {
    if (table.target && table.target->type == ColumnType::text) table.target->type = ColumnType::nominal;
    return;
  }
  if (!table.target) throw Problem("problem.no-target");
  const Value column = columnRef(table.target->name);
  if (model.target == TargetKind::numbers) {
    if (table.target->type != ColumnType::number) throw Problem("problem.target-not-numbers", {{"column", column}});
    return;
  }
  const bool heldNumbers = table.target->type == ColumnType::number;
  table.target = asClasses(*table.target);
  if (table.target->type == ColumnType::text) table.target->type = ColumnType::nominal;
  const Index count = table.target->labels.size();
  if (count > mostClasses) {
    throw Problem("problem.too-many-classes", {{"column", column}, {"count", count}, {"max", mostClasses}});
  }
  // Numbers that stand for classes are few, or each has many rows.
  if (heldNumbers && count > 6 && 5 * count > table.rowCount)
    experiment.notices.push_back({"notice.numbers-as-classes", {{"column", column}, {"count", count}}});
}

}  // namespace plainfit
