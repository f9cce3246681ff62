import { greatest, range, rollups } from "d3-array";
import { checkTableSize } from "../../document/limits.ts";
import { Problem } from "../../document/message.ts";
import { lookOf } from "../../i18n/look-alikes.ts";
import { isValue, tidyCell, unguarded } from "./cell-kinds.ts";
import { isoDate } from "./dates.ts";
import type { Inquiry, Line, RawCell } from "./source.ts";

/** The table in a file: its names, and its lines with a cell for each. */
export interface Outline {
  names: string[];
  lines: Line[];
}

const sampleSize = 200;
const filledCount = ({ cells }: Line): number => cells.filter((cell) => cell !== null).length;
const commonest = (counts: number[]): number =>
  greatest(
    rollups(
      counts,
      ({ length }) => length,
      (count) => count,
    ),
    ([count, times]) => times + count / 1e4,
  )?.[0] ?? 0;

/** The columns in which most of these lines have a number or a date. */
function valueColumns(lines: Line[]): number[] {
  const sample = lines.slice(0, sampleSize);
  const width = Math.max(0, ...sample.map(({ cells }) => cells.length));
  return range(width).filter((column) => {
    const cells = sample.map(({ cells }) => cells[column] ?? null).filter((cell) => cell !== null);
    return cells.filter(isValue).length * 2 > cells.length;
  });
}

/** A title fills few cells, or is set off by an empty line from a line of names. */
function titleLength(lines: Line[]): number {
  const usual = commonest(lines.slice(0, sampleSize).map(filledCount));
  const hasValues = valueColumns(lines).length > 0;
  const isTitle = (line: Line, next: Line | undefined): boolean => {
    if (!next || line.cells.every((cell) => cell === null || isValue(cell))) return false;
    const namesFollow = hasValues && !next.cells.some(isValue) && filledCount(next) >= filledCount(line);
    const isSetOff = next.number > line.number + 1;
    const isSparse =
      filledCount(line) * 2 <= usual && (usual > 2 || namesFollow || isSetOff || line.cells.length === 1);
    return isSparse || (namesFollow && (isSetOff || filledCount(line) < usual));
  };
  return Math.max(
    0,
    lines.slice(0, 30).findIndex((line, index) => !isTitle(line, lines[index + 1])),
  );
}

function hasHeader([first, ...others]: Line[], inquiry: Inquiry): boolean {
  if (!first) return false;
  const columns = valueColumns(others).filter((column) => (first.cells[column] ?? null) !== null);
  const values = columns.map((column) => first.cells[column]).filter(isValue);
  if (columns.length === 0) {
    const recurs = (cell: RawCell, column: number): boolean =>
      others.slice(0, sampleSize).some(({ cells }) => cells[column] === cell);
    return !first.cells.every(isValue) && first.cells.filter(recurs).length * 2 <= filledCount(first) - 1;
  }
  const areYears =
    values.length > 1 &&
    values.every(
      (value, place) =>
        /^(19|20)\d\d$/.test(String(value)) && (place === 0 || Number(value) > Number(values[place - 1])),
    );
  const isUnclear = areYears || (values.length < columns.length && values.length * 2 >= columns.length);
  if (isUnclear && !inquiry.given.header) inquiry.fault("problem.header-or-data", { line: first.number }, "header");
  return areYears || values.length * 2 < columns.length;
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
    taken.add(lookOf(name));
    return name;
  });
}

/** A line of the wrong length keeps all that it holds, in a way that marks a cell. */
function fitted({ number, cells }: Line, columns: number[], isWorkbook: boolean, inquiry: Inquiry): Line {
  const last = columns.at(-1) ?? 0;
  const surplus = cells.slice(last + 1).filter((cell) => cell !== null);
  const own = columns.map((column) => (column < cells.length || isWorkbook ? (cells[column] ?? null) : "…"));
  if (surplus.length > 0) own[own.length - 1] = [own.at(-1), ...surplus].join(" | ");
  const found = columns.filter((column) => column < cells.length).length + surplus.length;
  if (surplus.length > 0 || (found < columns.length && !isWorkbook)) {
    inquiry.fault("problem.line-length", { line: number, found, expected: columns.length });
  }
  return { number, cells: own };
}

export function outlineOf(all: Line[], nameFor: (number: number) => string, inquiry: Inquiry): Outline {
  for (const line of all) line.cells = line.cells.map(tidyCell);
  const filled = all.filter((line) => line.cells.some((cell) => cell !== null));
  checkTableSize(0, Math.max(0, ...filled.slice(0, sampleSize).map(filledCount)));
  const title = titleLength(filled);
  const skip = inquiry.choose("skip", title === 0 ? 0 : (filled[title]?.number ?? 1) - 1) ?? 0;
  const lines = filled.filter(({ number }) => number > skip);
  if (lines.length < filled.length)
    inquiry.notice("notice.title-skipped", {
      count: skip,
      title: { label: filled[0]?.cells.find((cell) => cell !== null) },
    });

  const header =
    inquiry.choose("header", hasHeader(lines, inquiry) ? "yes" : "no") === "yes" ? lines.shift() : undefined;
  if (lines.length === 0) throw new Problem("problem.no-rows");
  if (!header) inquiry.notice("notice.no-header");

  // A column beyond the names counts only if it is the rule, and not one line's slip.
  const extentOf = ({ cells }: Line): number => cells.findLastIndex((cell) => cell !== null) + 1;
  const usualExtent = commonest(lines.slice(0, sampleSize).map(extentOf));
  const width = header ? extentOf(header) : commonest(lines.slice(0, sampleSize).map(({ cells }) => cells.length));
  const isWorkbook = inquiry.sheets.length > 0;
  const isPadded = header !== undefined && header.cells.length >= usualExtent;
  const columns = range(isPadded ? Math.max(width, usualExtent) : width).filter(
    (column) => (header?.cells[column] ?? null) !== null || lines.some(({ cells }) => (cells[column] ?? null) !== null),
  );
  checkTableSize(lines.length, columns.length);
  return {
    names: distinctNames(
      columns.map((column) => header?.cells[column] ?? null),
      nameFor,
      inquiry,
    ),
    lines: lines.map((line) => fitted(line, columns, isWorkbook, inquiry)),
  };
}
