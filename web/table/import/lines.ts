import { greatest, range, rollups } from "d3-array";
import { isMissingNumber, isValue } from "./cell-kinds.ts";
import type { Line, RawCell } from "./source.ts";

// What the stages ask about a file's lines. The first few hundred speak for all.

export const sampleOf = (lines: Line[]): Line[] => lines.slice(0, 200);
export const filledCount = ({ cells }: Line): number => cells.filter((cell) => cell !== null).length;
/** How far a line reaches, without empty cells at its end. */
export const extentOf = ({ cells }: Line): number => cells.findLastIndex((cell) => cell !== null) + 1;
export const columnOf = (lines: Line[], column: number): RawCell[] => lines.map(({ cells }) => cells[column] ?? null);

/** The commonest measure of the lines; of equally common ones, the largest. */
export const usual = (lines: Line[], measure: (line: Line) => number): number =>
  greatest(
    rollups(sampleOf(lines), ({ length }) => length, measure),
    ([size, times]) => times + size / 1e4,
  )?.[0] ?? 0;

/** The columns in which most of these lines have a number or a date. */
export function valueColumns(lines: Line[]): number[] {
  const sample = sampleOf(lines);
  return range(Math.max(0, ...sample.map(({ cells }) => cells.length))).filter((column) => {
    const cells = columnOf(sample, column).filter((cell) => cell !== null && !isMissingNumber(String(cell)));
    return cells.filter(isValue).length * 2 > cells.length;
  });
}

/** Sentences, which mostly differ, as against labels. */
export function isProse(cells: RawCell[]): boolean {
  const sample = cells.slice(0, 200).filter((cell) => typeof cell === "string");
  return sample.join(" ").split(" ").length >= 2.5 * sample.length && new Set(sample).size > 0.7 * sample.length;
}
