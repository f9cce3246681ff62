#include "eval/experiment.h"

#include <algorithm>

namespace plainfit {
namespace {

/// Only rows that the filter keeps are looked at. Gives the columns that have gaps.
List leaveOutGaps(const Table& table, std::span<const Column> columns, std::span<Role> roles) {
  List withGaps;
  for (const Column& column : columns) {
    // An empty text is a text.
    if (!column.mayHaveGaps || column.type == ColumnType::text) continue;
    bool hasGap = false;
    for (Index row = 0; row < table.rowCount; ++row) {
      if (!isMissing(column.cells[row]) || !table.keeps(row)) continue;
      roles[row] = Role::leftOut;
      hasGap = true;
    }
    if (hasGap) withGaps.add(columnRef(column.name));
  }
  return withGaps;
}

void dealWithGaps(const Table& table, MissingCells rule, Roles& roles) {
  List withGaps = leaveOutGaps(table, table.features, roles.ofRows);
  std::vector<Index> filled;
  if (rule == MissingCells::fill) {
    filled = rowsWith(Role::leftOut, roles.ofRows);
    withGaps.clear();
  }
  for (const Index row : filled) roles.ofRows[row] = Role::train;
  if (table.target) {
    for (Value& name : leaveOutGaps(table, {&*table.target, 1}, roles.ofRows)) withGaps.add(std::move(name));
  }
  std::erase_if(filled, [&](Index row) { return roles.ofRows[row] == Role::leftOut; });
  const std::vector<Index> leftOut = rowsWith(Role::leftOut, roles.ofRows);
  if (!leftOut.empty()) {
    roles.notices.push_back(rowsNotice("notice.rows-left-out", leftOut));
    roles.notices.back().args.add({"columns", withGaps});
  }
  if (!filled.empty()) roles.notices.push_back(rowsNotice("notice.rows-filled", filled));
}

void applyFilter(const Table& table, Roles& roles) {
  const auto kept = std::ranges::count_if(table.isKept, &Flag::isSet);
  if (kept == 0) throw Problem("problem.filter-keeps-none");
  for (Index row = 0; row < table.rowCount; ++row) {
    if (!table.keeps(row)) roles.ofRows[row] = Role::leftOut;
  }
  roles.notices.push_back({"notice.rows-filtered", {{"count", kept}, {"all", table.rowCount}}});
}

}  // namespace

Roles rolesOf(const Experiment& experiment) {
  const Table& table = experiment.table;
  Roles roles{.ofRows = std::vector<Role>(table.rowCount, Role::train)};
  // Where nothing is learned, gaps are among the things to look at, and no rows need to be kept aside.
  const bool learns = experiment.model->target != TargetKind::any;
  if (learns) dealWithGaps(table, experiment.missingCells, roles);
  if (!table.isKept.empty()) applyFilter(table, roles);
  if (learns) assignRoles(table, experiment.split, roles.ofRows);
  return roles;
}

void requireReadable(const Table& table, const ModelDescription& model) {
  if (const Column* images = table.firstImageFeature(); images != nullptr && !model.readsImages)
    throw Problem("problem.reads-no-images", {{"column", columnRef(images->name)}});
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
  // Each group gets a confusion matrix of its own.
  if (table.groups && count * count * table.groups->labels.size() > mostClasses * mostClasses)
    throw Problem("problem.too-many-groups",
                  {{"column", columnRef(table.groups->name)}, {"max", mostClasses * mostClasses / (count * count)}});
  // Numbers that stand for classes are few, or each has many rows.
  if (heldNumbers && count > 6 && 5 * count > table.rowCount)
    experiment.notices.push_back({"notice.numbers-as-classes", {{"column", column}, {"count", count}}});
}

}  // namespace plainfit
