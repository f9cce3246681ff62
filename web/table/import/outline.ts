import { range } from "d3-array";
import { checkTableSize } from "../../document/limits.ts";
import { lookOf } from "../../i18n/look-alikes.ts";
import { unguarded } from "./cell-kinds.ts";
import { isoDate } from "./dates.ts";
import type { Headed } from "./header.ts";
import { extentOf, usual } from "./lines.ts";
import type { Inquiry, Line, RawCell } from "./source.ts";

/** The table in a file: its names, and its lines with a cell for each. */
export interface Outline {
  names: string[];
  lines: Line[];
}

function distinctNames(cells: RawCell[], nameFor: (number: number) => string, inquiry: Inquiry): string[] {
  const taken = new Set<string>();
  return cells.map((cell, index) => {
    const written =
      cell === null
        ? nameFor(index + 1)
        : (cell instanceof Date ? (isoDate(cell) ?? "") : unguarded(String(cell))).replace(/\s+/g, " ");
    let name = written;
    for (let copy = 2; taken.has(lookOf(name)); copy++) name = `${written} (${copy})`;
    if (name !== written)
      inquiry.notice("notice.column-renamed", { name: { label: written }, column: { column: name } });
    if (cell === null) inquiry.declared.unnamed.push(name);
    taken.add(lookOf(name));
    return name;
  });
}

export function outlineOf({ names, lines }: Headed, nameFor: (number: number) => string, inquiry: Inquiry): Outline {
  const width = names?.length ?? usual(lines, ({ cells }) => cells.length);
  // Empty names at the header's end belong to lines of its own length. A longer line has slipped.
  const named = Math.max(extentOf({ number: 0, cells: names ?? [] }), Math.min(width, usual(lines, extentOf)));
  const reachOf = ({ cells }: Line): number => (cells.length > width ? named : width);
  const columns = range(width).filter(
    (column) =>
      (names?.[column] ?? null) !== null ||
      lines.some((line) => column < reachOf(line) && (line.cells[column] ?? null) !== null),
  );
  checkTableSize(lines.length, columns.length);
  const expected = columns.filter((column) => column < named).length;

  /** A line of the wrong length keeps all that it holds: what is too much joins its last cell. */
  const fitted = (line: Line): Line => {
    const { number, cells } = line;
    const surplus = cells.slice(reachOf(line)).filter((cell) => cell !== null);
    const own = columns.map((column) => (column < reachOf(line) ? (cells[column] ?? null) : null));
    const found = columns.filter((column) => column < Math.min(named, cells.length)).length + surplus.length;
    if (found === expected || (found < expected && inquiry.sheets.length > 0)) return { ...line, cells: own };
    if (surplus.length > 0) own[expected - 1] = [own[expected - 1], ...surplus].join(" | ");
    inquiry.fault("problem.line-length", { line: number, found, expected });
    return { number, cells: own, isBroken: true };
  };
  const written = columns.map((column) => names?.[column] ?? null);
  return { names: distinctNames(written, nameFor, inquiry), lines: lines.map(fitted) };
}
