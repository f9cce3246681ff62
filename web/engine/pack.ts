import { labelsOf } from "../document/columns.ts";
import type { Cell, Experiment, Table } from "../document/experiment.ts";
import { remembered } from "../document/remembered.ts";
import { columnScanOf, takeCells } from "../document/scan-rows.ts";
import { withWordsSplit } from "./split-words.ts";

interface PackedTable {
  table: Table;
  values: (Cell[] | null)[];
  bulk: Float64Array;
}

export interface Packed extends PackedTable {
  experiment: unknown;
}

/** Leaves numbers as they are. Other cells become positions among the column's labels, and then among its other values. */
function packColumn(table: Table, index: number, cells: Float64Array): Cell[] | null {
  const { hasNumbers, others } = columnScanOf(table, index);
  const type = table.columns[index]?.type;
  if (type === "number" && others.length === 0) return null;
  // The core puts texts in order, where it needs them so.
  if (type === "text" && !hasNumbers) return others;
  const labels = new Set(type === "number" ? [] : labelsOf(table, index));
  const positions = new Map<Cell, number>([...labels].map((label, place) => [label, place]));
  const positionOf = (cell: Cell = null): number =>
    cell === null ? Number.NaN : remembered(positions, cell, () => positions.size);
  const ofOthers = hasNumbers ? undefined : others.map(positionOf);
  for (let row = 0; row < cells.length; row++) {
    const place = cells[row] as number;
    if (!ofOthers) cells[row] = positionOf(table.rows[row]?.[index]);
    else if (place >= 0) cells[row] = ofOthers[place | 0] as number;
  }
  return [...positions.keys()];
}

function packTable(table: Table): PackedTable {
  const { length } = table.rows;
  const bulk = takeCells(table);
  const values = table.columns.map((_, index) =>
    packColumn(table, index, bulk.subarray(index * length, (index + 1) * length)),
  );
  return { table, values, bulk };
}

/**
 * Moves the cells out of the JSON and into one array, as core/document/read_table.h describes. What was packed `before`
 * is used again if it is of the same table and its array is not away in the worker.
 */
export function pack(experiment: Experiment, before?: PackedTable): Packed {
  const { table, wording: _, ...settings } = withWordsSplit(experiment);
  const { values, bulk } = before?.table === table && before.bulk.length > 0 ? before : packTable(table);
  // Stating the labels' order makes the core number them as the page does.
  const columns = table.columns.map((column, index) =>
    column.type === "nominal" ? { ...column, values: labelsOf(table, index) } : column,
  );
  return { experiment: { ...settings, table: { columns, packed: values } }, table, values, bulk };
}
