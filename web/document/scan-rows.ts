import type { Cell, Label } from "./experiment.ts";

// Each pass over a long table's rows is slow, since its cells lie all over the memory. So one pass serves all who need it.

export interface ColumnScan {
  hasNumbers: boolean;
  /** Its cells that are not numbers, once each, in the order in which they come. */
  others: Label[];
}

interface Scan {
  /** Whether every row is a list of cells. */
  isSound: boolean;
  columns: ColumnScan[];
  cells: Float64Array | undefined;
}

interface Rows {
  columns: unknown[];
  rows: Cell[][];
}

function scan({ columns: { length: width }, rows }: Rows): Scan {
  const count = rows.length;
  const cells = new Float64Array(count * width);
  const hasNumbers = new Uint8Array(width);
  const places = Array.from({ length: width }, () => new Map<Label, number>());
  let isSound = true;
  const placeOf = (cell: Cell | undefined, column: number): number => {
    if (typeof cell !== "string" && typeof cell !== "boolean") {
      isSound &&= cell === null;
      return Number.NaN;
    }
    const known = places[column] as Map<Label, number>;
    return known.get(cell) ?? known.set(cell, known.size).size - 1;
  };
  for (let row = 0; row < count; row++) {
    const own = rows[row];
    if (!Array.isArray(own)) isSound = false;
    else
      for (let column = 0, end = Math.min(width, own.length); column < end; column++) {
        const cell = own[column];
        if (typeof cell === "number" && !Number.isNaN(cell)) {
          cells[column * count + row] = cell;
          hasNumbers[column] = 1;
        } else {
          cells[column * count + row] = placeOf(cell, column);
        }
      }
  }
  const columns = places.map((known, column) => ({ hasNumbers: hasNumbers[column] === 1, others: [...known.keys()] }));
  return { isSound, columns, cells };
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

export const columnScanOf = (table: Rows, index: number): ColumnScan =>
  scanOf(table).columns[index] ?? { hasNumbers: false, others: [] };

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
