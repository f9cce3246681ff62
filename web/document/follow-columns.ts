import { columnIndex, columnNamed, featureNames, isOpenEnded, labelsOf } from "./columns.ts";
import { withDerivedCells } from "./derived-cells.ts";
import type { Column, Condition, Experiment, Table } from "./experiment.ts";

// Settings that name a column or a label last only as long as that does.

/** A column whose source is gone, or no longer holds numbers, keeps its cells as its own. */
function withOrphansFreed(table: Table): Table {
  const isOrphan = ({ derive }: Column): boolean =>
    derive?.of.some((name) => columnNamed(table, name)?.type !== "number") ?? false;
  if (!table.columns.some(isOrphan)) return table;
  const freed = ({ derive: _, ...column }: Column): Column => column;
  return { ...table, columns: table.columns.map((column) => (isOrphan(column) ? freed(column) : column)) };
}

function canBeTested(table: Table, [name, sign, value]: Condition): boolean {
  const type = columnNamed(table, name)?.type;
  if (type === undefined || value === null) return type !== undefined;
  if (type === "number") return typeof value === "number";
  const suitsType = type === "ordinal" || sign === "=" || sign === "!=";
  return suitsType && labelsOf(table, columnIndex(table, name)).includes(value);
}

/** Without the settings that name what the table does not have. */
export function withoutStraySettings(experiment: Experiment): Experiment {
  const { table, target, filter, positive, groupBy, dependence } = experiment;
  const kept = { ...experiment };
  if (filter?.some((condition) => !canBeTested(table, condition)))
    kept.filter = filter.filter((condition) => canBeTested(table, condition));
  if (!columnNamed(table, groupBy)) delete kept.groupBy;
  if (
    dependence !== undefined &&
    (!featureNames(experiment).includes(dependence) || isOpenEnded(columnNamed(table, dependence)?.type))
  )
    delete kept.dependence;
  return positive === undefined || labelsOf(table, columnIndex(table, target)).includes(positive)
    ? kept
    : withoutDecision(kept);
}

const withoutDecision = ({ positive: _, threshold: __, costs: ___, ...others }: Experiment): Experiment => others;

export function followColumns(before: Experiment, after: Experiment): Experiment {
  const isNewTarget =
    after.target !== before.target &&
    (after.table.rows !== before.table.rows || columnNamed(after.table, before.target));
  if (after.table === before.table && after.features === before.features && !isNewTarget) return after;
  const table = after.table === before.table ? after.table : withDerivedCells(withOrphansFreed(after.table));
  return withoutStraySettings({ ...(isNewTarget ? withoutDecision(after) : after), table });
}
