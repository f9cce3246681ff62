import { labelsOf } from "../document/columns.ts";
import type { Cell, Experiment } from "../document/experiment.ts";

export interface Packed {
  experiment: unknown;
  bulk: Float64Array;
}

/** Moves the cells out of the JSON and into one array, as core/api/read_table.h describes. */
export function pack(experiment: Experiment): Packed {
  const { table, wording: _, ...settings } = experiment;
  const { rows } = table;
  const bulk = new Float64Array(rows.length * table.columns.length);
  const packed = table.columns.map((_column, index) => {
    const isPlain = rows.every((row) => typeof row[index] === "number" || row[index] === null);
    const positions = new Map<Cell, number>();
    rows.forEach((row, place) => {
      const cell = row[index] ?? null;
      if (!isPlain && cell !== null && !positions.has(cell)) positions.set(cell, positions.size);
      bulk[index * rows.length + place] = cell === null ? Number.NaN : Number(isPlain ? cell : positions.get(cell));
    });
    return isPlain ? null : [...positions.keys()];
  });
  // Stating the labels' order makes the core number them as the page does.
  const columns = table.columns.map((column, index) =>
    column.type === "nominal" ? { ...column, values: labelsOf(table, index) } : column,
  );
  return { experiment: { ...settings, table: { columns, packed } }, bulk };
}
