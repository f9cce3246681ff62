import { extent, rollup } from "d3-array";
import { distinctCount, holdsClasses, labelPositionsOf, numbersOf } from "../../document/columns.ts";
import type { Table } from "../../document/experiment.ts";

const fewestRows = 8;

function correlation(xs: Float64Array, ys: Float64Array, rows: number[]): number {
  const centred = (values: Float64Array): Float64Array => {
    const own = Float64Array.from(rows, (row) => values[row] ?? 0);
    const mean = own.reduce((total, value) => total + value, 0) / own.length;
    return own.map((value) => value - mean);
  };
  const dot = (a: Float64Array, b: Float64Array): number =>
    a.reduce((total, value, row) => total + value * (b[row] ?? 0), 0);
  const [x, y] = [centred(xs), centred(ys)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

function determines(xs: Float64Array, ys: Float64Array, rows: number[]): boolean {
  const answers = new Map<unknown, unknown>();
  const agrees = (row: number): boolean =>
    (answers.get(xs[row]) ?? answers.set(xs[row], ys[row]).get(xs[row])) === ys[row];
  return rows.every(agrees) && new Set(answers.values()).size > 1;
}

/** Whether each class has a stretch of the numbers to itself, as passing has of the marks. */
function separates(xs: Float64Array, ys: Float64Array, rows: number[]): boolean {
  const stretches = [
    ...rollup(
      rows,
      (own) => extent(own, (row) => xs[row]) as [number, number],
      (row) => ys[row],
    ).values(),
  ].sort(([a], [b]) => a - b);
  return (
    stretches.length > 1 &&
    stretches.every(([min], place) => min > (stretches[place - 1]?.[1] ?? Number.NEGATIVE_INFINITY))
  );
}

/** Whether a column is the target again: in other units, under other labels, or before it was cut into classes. */
export function givesAway(table: Table, index: number, target: number): boolean {
  const isNumber = (column: number): boolean => table.columns[column]?.type === "number";
  const [xs, ys] = [index, target].map((column) =>
    (isNumber(column) ? numbersOf : labelPositionsOf)(table, column),
  ) as [Float64Array, Float64Array];
  const rows = [...xs.keys()].filter((row) => !Number.isNaN((xs[row] ?? 0) + (ys[row] ?? 0)));
  if (rows.length < fewestRows) return false;
  if (isNumber(index) && isNumber(target) && Math.abs(correlation(xs, ys, rows)) > 0.9995) return true;
  const hasFewClasses = rows.length >= 10 * distinctCount(table, target) && holdsClasses(table, target);
  if (isNumber(index) && hasFewClasses && separates(xs, ys, rows)) return true;
  // Values that seldom recur would settle any target.
  const most = Math.min(rows.length / 4, isNumber(index) ? 2 * distinctCount(table, target) : rows.length);
  return determines(xs, ys, rows) && distinctCount(table, index) <= most;
}
