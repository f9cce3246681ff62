import { columnIndex, featureNames, labelsOf } from "../document/columns.ts";
import type { Cell, Column, Experiment, Table } from "../document/experiment.ts";
import { columnScanOf, takeCells } from "../document/scan-rows.ts";
import { modelOf } from "./catalogue.ts";
import { wordSplitter } from "./split-words.ts";

interface PackedTable {
  table: Table;
  values: (Cell[] | null)[];
  bulk: Float64Array;
}

export interface Packed extends PackedTable {
  experiment: unknown;
}

/** Kept so that a new query does not have a long table split again. */
const splitTables = new WeakMap<Table, { isText: string; table: Table; split: (text: string) => string }>();

const splitRows = (rows: Cell[][], isText: boolean[], split: (text: string) => string): Cell[][] =>
  rows.map((row) => row.map((cell, index) => (cell !== null && isText[index] ? split(String(cell)) : cell)));

/** For a model of words, every feature that is neither numbers nor pictures is text, and is split here. */
export function withWordsSplit(experiment: Experiment): Experiment {
  if (modelOf(experiment)?.input !== "text") return experiment;
  const features = featureNames(experiment);
  const { columns, rows } = experiment.table;
  const isText = columns.map(({ name, type }) => features.includes(name) && type !== "number" && type !== "image");
  let known = splitTables.get(experiment.table);
  if (known?.isText !== isText.join()) {
    const split = wordSplitter();
    const table = {
      columns: columns.map((column, index): Column => (isText[index] ? { name: column.name, type: "text" } : column)),
      rows: splitRows(rows, isText, split),
    };
    known = { isText: isText.join(), table, split };
    splitTables.set(experiment.table, known);
  }
  const { table, split } = known;
  // For a model of letters, a space at the end says that the last word is whole.
  const splitQuery = (text: string): string => split(text) + (text.endsWith(" ") ? " " : "");
  const isTextFeature = features.map((name) => isText[columnIndex(table, name)] === true);
  return { ...experiment, table, queries: splitRows(experiment.queries ?? [], isTextFeature, splitQuery) };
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
    cell === null ? Number.NaN : (positions.get(cell) ?? positions.set(cell, positions.size).size - 1);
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
