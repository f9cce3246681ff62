import { labelPositionsOf, numbersOf } from "../document/columns.ts";
import type { Table } from "../document/experiment.ts";

export interface Sorting {
  column: number;
  direction: "ascending" | "descending";
}

/** How the grid is sorted, which a saved table follows. */
export class RowOrder {
  sorting: Sorting | undefined;
  /** Fixed when sorting, so that a row does not jump away while it is being edited. */
  rows: number[] | undefined;
}

/** The order in which to show the rows. The table itself keeps its order, so no result can change. */
export function sortedRows(table: Table, { column, direction }: Sorting): number[] {
  const keys = table.columns[column]?.type === "number" ? numbersOf(table, column) : labelPositionsOf(table, column);
  const sign = direction === "ascending" ? 1 : -1;
  // Missing and bad cells come last either way.
  const signed = keys.map((key) => (Number.isNaN(key) ? Number.MAX_VALUE : sign * key));
  return [...table.rows.keys()].sort((a, b) => (signed[a] ?? 0) - (signed[b] ?? 0));
}
