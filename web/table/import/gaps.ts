import { extent } from "d3-array";
import type { Cell } from "../../document/experiment.ts";
import { isMissingLabel } from "./cell-kinds.ts";
import type { RawCell } from "./source.ts";

// Signs for a gap that only the rest of their column can tell from a value.

const regions = new Set(["EU", "EMEA", "APAC", "LATAM", "APJ", "ROW"]);

/** NA is North America or Namibia among other such codes. */
export function isNaACode(cells: RawCell[]): boolean {
  const others = [...new Set(cells)].filter((cell) => cell !== null && !isMissingLabel(String(cell))).map(String);
  const codes = others.filter((label) => /^[A-Z]{2}$/.test(label));
  return others.some((label) => regions.has(label)) || (codes.length > 1 && codes.length * 2 > others.length);
}

const isNines = (cell: Cell): cell is number =>
  typeof cell === "number" && (cell <= -99 || cell >= 999) && /^-?9+(?:\.9+)?$/.test(String(cell));

/** The numbers such as −999 that lie far from all the others. */
export function placeholdersAmong(cells: Cell[]): number[] {
  const nines = [...new Set(cells.filter(isNines))];
  if (nines.length === 0) return [];
  const others = cells.filter((cell): cell is number => typeof cell === "number" && !nines.includes(cell));
  const [min = 0, max = 0] = extent(others);
  const isFar = (number: number): boolean => (number < 0 && min >= 0) || Math.abs(number) > 5 * Math.max(-min, max);
  return others.length < 3 ? [] : nines.filter(isFar);
}
