import type { Cell, Label } from "./experiment.ts";

// Each pass over a long table's rows is slow, since its cells lie all over the memory. So one pass serves all who need it.
// Such passes read with `at`: for an index, V8 first boxes every number of a row that holds only numbers.

export interface ColumnScan {
  hasNumbers: boolean;
  gaps: number;
  /** Its cells that are not numbers, once each, in the order in which they come. */
  others: Label[];
}

interface Scan {
  /** Whether every row is a list of cells. */
  isSound: boolean;
  /** Whether each has one for every column. */
  isEven: boolean;
  columns: ColumnScan[];
  cells: Float64Array | undefined;
}

interface Rows {
  columns: unknown[];
  rows: Cell[][];
}

let spare: WeakRef<Float64Array> | undefined;

/** Hands back what `takeCells` gave. Fresh memory of that size takes as long to get as to fill. */
export function giveBackCells(cells: Float64Array): void {
  spare = new WeakRef(cells);
}

function roomFor(count: number): Float64Array {
  const used = spare?.deref();
  if (used?.length !== count) return new Float64Array(count);
  spare = undefined;
  return used;
}

function scan({ columns: { length: width }, rows }: Rows): Scan {
  const count = rows.length;
  const cells = roomFor(count * width);
  const tallies = Array.from({ length: width }, () => ({ places: new Map<Label, number>(), nonNumbers: 0, gaps: 0 }));
  const found = { isSound: true, isEven: true };
  const placeOf = (cell: unknown, column: number): number => {
    const tally = tallies[column] as (typeof tallies)[number];
    tally.nonNumbers++;
    if (typeof cell === "string" || typeof cell === "boolean")
      return tally.places.get(cell) ?? tally.places.set(cell, tally.places.size).size - 1;
    if (cell === null) tally.gaps++;
    else found.isSound = false;
    return Number.NaN;
  };
  const evened = (row: unknown): Cell[] => {
    found.isEven = false;
    if (Array.isArray(row))
      return Array.from({ length: width }, (_, column) => (column < row.length ? row[column] : null));
    found.isSound = false;
    return evened([]);
  };
  for (let row = 0; row < count; row++) {
    const given = rows[row];
    const own = Array.isArray(given) && given.length === width ? given : evened(given);
    for (let column = 0, place = row; column < width; column++, place += count) {
      const cell = own.at(column);
      if (typeof cell === "number" && !Number.isNaN(cell)) cells[place] = cell;
      else cells[place] = placeOf(cell, column);
    }
  }
  const columns = tallies.map(({ places, nonNumbers, gaps }) => ({
    hasNumbers: nonNumbers < count,
    gaps,
    others: [...places.keys()],
  }));
  return { ...found, columns, cells };
}

const scans = new WeakMap<Cell[][], Scan>();

function scanOf(table: Rows): Scan {
  const known = scans.get(table.rows);
  if (known?.columns.length === table.columns.length) return known;
  const fresh = scan(table);
  scans.set(table.rows, fresh);
  return fresh;
}

export const hasSoundRows = (table: Rows): boolean => scanOf(table).isSound;

export const hasEvenRows = (table: Rows): boolean => scanOf(table).isEven;

export const columnScanOf = (table: Rows, index: number): ColumnScan =>
  scanOf(table).columns[index] ?? { hasNumbers: false, gaps: 0, others: [] };

/**
 * The cells column after column, for the caller to keep: numbers as they are, NaN for a gap, and any other cell as its
 * place among its column's `others`.
 */
export function takeCells(table: Rows): Float64Array {
  const known = scanOf(table);
  const cells = known.cells ?? scan(table).cells;
  known.cells = undefined;
  return cells as Float64Array;
}
