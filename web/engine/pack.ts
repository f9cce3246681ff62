import { featureNames, labelsOf, perColumn } from "../document/columns.ts";
import type { Cell, Column, Experiment } from "../document/experiment.ts";
import { modelOf } from "./catalogue.ts";
import { wordSplitter } from "./split-words.ts";

export interface Packed {
  experiment: unknown;
  bulk: Float64Array;
}

/** For a model of words, every feature that is not numbers is text, and is split here. */
export function withWordsSplit(experiment: Experiment): Experiment {
  if (modelOf(experiment)?.input !== "text") return experiment;
  const features = featureNames(experiment);
  const texts = experiment.table.columns
    .filter(({ name, type }) => features.includes(name) && type !== "number")
    .map(({ name }) => name);
  const split = wordSplitter();
  const splitAll = (rows: Cell[][], names: string[]): Cell[][] =>
    rows.map((row) =>
      row.map((cell, index) => (cell !== null && texts.includes(names[index] ?? "") ? split(String(cell)) : cell)),
    );
  const columns = experiment.table.columns.map(
    (column): Column => (texts.includes(column.name) ? { name: column.name, type: "text" } : column),
  );
  const rows = splitAll(
    experiment.table.rows,
    columns.map(({ name }) => name),
  );
  return { ...experiment, table: { columns, rows }, queries: splitAll(experiment.queries ?? [], features) };
}

/** Numbers as they are; anything else as positions among the column's distinct values. */
const packedColumn = perColumn(({ rows }, index) => {
  const isPlain = rows.every((row) => typeof row[index] === "number" || row[index] === null);
  const positions = new Map<Cell, number>();
  const cells = new Float64Array(rows.length);
  rows.forEach((row, place) => {
    const cell = row[index] ?? null;
    if (!isPlain && cell !== null && !positions.has(cell)) positions.set(cell, positions.size);
    cells[place] = cell === null ? Number.NaN : Number(isPlain ? cell : positions.get(cell));
  });
  return { cells, values: isPlain ? null : [...positions.keys()] };
});

/** Moves the cells out of the JSON and into one array, as core/document/read_table.h describes. */
export function pack(experiment: Experiment): Packed {
  const { table, wording: _, ...settings } = withWordsSplit(experiment);
  const bulk = new Float64Array(table.rows.length * table.columns.length);
  const packed = table.columns.map((_column, index) => {
    const { cells, values } = packedColumn(table, index);
    bulk.set(cells, index * table.rows.length);
    return values;
  });
  // Stating the labels' order makes the core number them as the page does.
  const columns = table.columns.map((column, index) =>
    column.type === "nominal" ? { ...column, values: labelsOf(table, index) } : column,
  );
  return { experiment: { ...settings, table: { columns, packed } }, bulk };
}
