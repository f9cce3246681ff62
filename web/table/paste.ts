import Papa from "papaparse";
import { appendColumn } from "../document/column-edits.ts";
import { columnIndex } from "../document/columns.ts";
import type { Cell, Table } from "../document/experiment.ts";
import { checkBytes, checkTableSize } from "../document/limits.ts";
import type { Edit } from "../document/row-edits.ts";
import { type DecimalMark, readingsOf } from "../i18n/read-number.ts";
import type { Words } from "../i18n/words.ts";
import { isValue, unguarded } from "./import/cell-kinds.ts";
import { readCell } from "./read-cell.ts";

/** The cells that a spreadsheet puts on the clipboard. */
export function pastedCells(text: string): string[][] {
  checkBytes(text.length);
  const block = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const { data, errors } = Papa.parse<string[]>(block, { delimiter: "\t", newline: "\n" });
  return errors.length > 0 ? block.split("\n").map((line) => line.split("\t")) : data;
}

/** Whether a paste is a table of its own, with names or with other delimiters, rather than cells for this one. */
export function isWholeTable(block: string[][], table: Table, firstColumn: number): boolean {
  const [first = [], ...others] = block;
  if (others.length === 0) return false;
  const isText = table.columns[firstColumn]?.type === "text";
  if (
    block.every(({ length }) => length === 1) &&
    !isText &&
    block.slice(0, 20).filter(([line = ""]) => /[,;|\u060c]/.test(line) && !isValue(line)).length > 1
  )
    return true;
  const repeatsNames = first.length > 1 && first.every((name) => columnIndex(table, name.trim()) >= 0);
  return (
    repeatsNames ||
    (first.length > 1 && !first.some(isValue) && others.slice(0, 5).some((cells) => cells.some(isValue)))
  );
}

function markShownBy(block: string[][]): DecimalMark | undefined {
  const readings = block.slice(0, 1000).flat().map(readingsOf);
  const shown = ([".", ","] as const).filter((mark) =>
    readings.some((each) => each[mark] !== undefined && each[mark === "." ? "," : "."] === undefined),
  );
  return shown.length === 1 ? shown[0] : undefined;
}

export function freeColumnName(table: Table, words: Words): string {
  for (let number = table.columns.length + 1; ; number++) {
    const name = words.say("table.new-column", { number }).replace(/\p{Cf}/gu, "");
    if (columnIndex(table, name) < 0) return name;
  }
}

/** Writes a block over the cells from a column on, with `rowAt` giving the row for each of its lines. The table grows to fit. */
export const pasteBlock =
  (block: string[][], firstColumn: number, rowAt: (line: number) => number, words: Words): Edit =>
  (before) => {
    const width = firstColumn + block.reduce((widest, { length }) => Math.max(widest, length), 0);
    const height = Math.max(before.table.rows.length, rowAt(block.length - 1) + 1);
    checkTableSize(height, Math.max(width, before.table.columns.length));
    let experiment = before;
    while (experiment.table.columns.length < width)
      experiment = appendColumn(freeColumnName(experiment.table, words))(experiment);
    const isLabels = (column: number): boolean =>
      column >= before.table.columns.length && !block.some((cells) => isValue(cells[column - firstColumn]));
    const table: Table = {
      ...experiment.table,
      columns: experiment.table.columns.map((column, index) =>
        isLabels(index) ? { ...column, type: "nominal" } : column,
      ),
    };

    const mark = markShownBy(block);
    const known = table.columns.map(() => new Map<string, Cell>());
    const read = (text: string, column: number): Cell => {
      const cell =
        known[column]?.get(text) ??
        (mark && table.columns[column]?.type === "number" ? readingsOf(text)[mark] : undefined) ??
        readCell(unguarded(text), table, column, words);
      known[column]?.set(text, cell);
      return cell;
    };
    const rows = [...table.rows];
    block.forEach((cells, line) => {
      const old = rows[rowAt(line)];
      rows[rowAt(line)] = table.columns.map((_, column) => {
        const text = cells[column - firstColumn];
        return text === undefined ? (old?.[column] ?? null) : read(text, column);
      });
    });
    return { ...experiment, table: { ...table, rows } };
  };
