import { largestNumber } from "#generated/rules.ts";
import type { Cell, Column, ColumnType, Experiment, Label, Table } from "./experiment.ts";
import { rasterIn, sizeOfImages } from "./pixels.ts";
import { remembered } from "./remembered.ts";
import { columnScanOf } from "./scan-rows.ts";

export function columnIndex(table: Table, name: string | undefined): number {
  return table.columns.findIndex((column) => column.name === name);
}

export function columnNamed(table: Table, name: string | undefined): Column | undefined {
  return table.columns[columnIndex(table, name)];
}

export function featureNames(experiment: Experiment): string[] {
  const names = experiment.table.columns.map((column) => column.name);
  return experiment.features ?? names.filter((name) => name !== experiment.target);
}

/** Whether any text or picture will do as a cell, so that the cells are neither labels nor amounts. */
export const isOpenEnded = (type: ColumnType | undefined): boolean => type === "text" || type === "image";

export const imageFeature = (experiment: Experiment): Column | undefined =>
  experiment.table.columns.find(({ name, type }) => type === "image" && featureNames(experiment).includes(name));

/** Remembers a fact about each column for as long as its table lives. */
export function perColumn<Fact>(find: (table: Table, index: number) => Fact): (table: Table, index: number) => Fact {
  const known = new WeakMap<Table, Map<number, Fact>>();
  return (table, index) => {
    const facts = remembered(known, table, () => new Map());
    return remembered(facts, index, () => find(table, index));
  };
}

export function compareLabels(a: Label, b: Label): number {
  const [left, right] = typeof a === typeof b ? [a, b] : [typeof a, typeof b];
  return Number(left > right) - Number(left < right);
}

/** A column's cells, once each and without gaps. */
function distinctCells(table: Table, index: number): Label[] {
  const { hasNumbers, others } = columnScanOf(table, index);
  if (!hasNumbers) return [...others];
  return [...new Set(table.rows.map((row) => row[index] ?? null))].filter((cell) => cell !== null);
}

/** A column's declared values, or else the values that occur in it, sorted. */
export const labelsOf = perColumn((table, index): Label[] => {
  const column = table.columns[index];
  return column?.values && column.type !== "number" ? column.values : distinctCells(table, index).sort(compareLabels);
});

/** A column's cells as numbers, with NaN for a missing or bad cell. */
export const numbersOf = perColumn((table, index) => {
  const numbers = new Float64Array(table.rows.length);
  table.rows.forEach((row, position) => {
    // Not an index, for the reason in scan-rows.ts.
    const cell = row.at(index);
    numbers[position] = typeof cell === "number" && Math.abs(cell) <= largestNumber ? cell : Number.NaN;
  });
  return numbers;
});

/** A column's cells as positions among its labels, with NaN for a missing or bad cell. */
export const labelPositionsOf = perColumn((table, index) => {
  const positions = new Map<Cell | undefined, number>(labelsOf(table, index).map((label, place) => [label, place]));
  const cells = new Float64Array(table.rows.length);
  table.rows.forEach((row, place) => {
    cells[place] = positions.get(row[index]) ?? Number.NaN;
  });
  return cells;
});

export const gapCount = (table: Table, index: number): number => columnScanOf(table, index).gaps;

export const distinctCount = perColumn((table, index) => distinctCells(table, index).length);

const mostClassesInNumbers = 10;

/** Whether a column holds labels, or a few whole numbers that recur, such as 0 and 1. */
export function holdsClasses(table: Table, index: number): boolean {
  if (table.columns[index]?.type !== "number") return true;
  if (numbersOf(table, index).some((number) => number > Math.floor(number))) return false;
  const numbers = numbersOf(table, index).filter((number) => !Number.isNaN(number));
  const distinct = distinctCount(table, index);
  return distinct > 1 && distinct <= Math.min(mostClassesInNumbers, numbers.length / 2);
}

export type CellFault = "not-a-number" | "too-large" | "unknown-label" | "not-an-image";

export function cellFault(column: Column, cell: Cell): CellFault | undefined {
  if (cell === null) return undefined;
  if (column.type === "image") return rasterIn(cell, sizeOfImages(column)) ? undefined : "not-an-image";
  if (column.type !== "number") return column.values && !column.values.includes(cell) ? "unknown-label" : undefined;
  if (typeof cell !== "number") return "not-a-number";
  return Math.abs(cell) > largestNumber ? "too-large" : undefined;
}

/** A value from the middle of the column, for a cell that must not stay empty. */
export function middleCell(table: Table, index: number): Cell {
  const isNumber = table.columns[index]?.type === "number";
  const values = isNumber ? numbersOf(table, index).filter(Number.isFinite).sort() : labelsOf(table, index);
  const middle = values[Math.floor((values.length - 1) / 2)] ?? (isNumber ? 0 : null);
  return isNumber && table.columns[index]?.derive ? Number(Number(middle).toPrecision(4)) : middle;
}
