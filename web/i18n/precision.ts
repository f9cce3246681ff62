import { extent } from "d3-array";
import { numbersOf, perColumn } from "../document/columns.ts";
import type { Table } from "../document/experiment.ts";
import { magnitudeOf, toPlaces, toSignificant } from "./write-number.ts";

const mostPlaces = 7;
const rowsSampled = 500;

function placesIn(value: number, tolerance: number): number {
  let places = 0;
  while (places <= mostPlaces && Math.abs(Number(value.toFixed(places)) - value) > tolerance) places++;
  return places;
}

const precisionOf = perColumn((table, index) => {
  const numbers = numbersOf(table, index);
  const [min = 0, max = 0] = extent(numbers);
  const span = max - min || Math.abs(max) || 1;
  const noise = Math.max(span * 1e-11, Math.max(-min, max) * 1e-15);
  const sample = numbers.subarray(0, rowsSampled).filter(Number.isFinite);
  return { span, noise, places: sample.reduce((most, value) => Math.max(most, placesIn(value, noise)), 0) };
});

/**
 * Writes a number in a column's units: exactly if the column's own cells are that fine, and else with one more place
 * than they have, as long as that place matters beside the column's range. The mean of 3, 3 and 2 days is 2.7.
 */
export function toColumnPrecision(value: number, table: Table, index: number, extraDigits = 0): string {
  const { span, noise, places } = precisionOf(table, index);
  if (Math.abs(value) >= 1e15 || span < 1e-4) return toSignificant(Math.abs(value) <= noise ? 0 : value, extraDigits);
  const needed = placesIn(value, noise);
  const shown = Math.max(0, Math.min(places + 1, 3 - magnitudeOf(span))) + extraDigits;
  if (needed <= Math.min(mostPlaces, Math.max(places, shown))) return toPlaces(value, needed);
  return Math.abs(value) < 10 ** -shown ? toSignificant(value, -1) : toPlaces(value, shown);
}
