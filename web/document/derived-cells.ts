import { bisectRight, range } from "d3-array";
import { largestNumber } from "#generated/rules.ts";
import { columnIndex, columnNamed } from "./columns.ts";
import type { Cell, Column, Derivation, Label, Table } from "./experiment.ts";
import { replaced } from "./row-edits.ts";

// The core works out derived columns for itself (core/data/derived.cpp). The grid and the plots need them before the
// engine is there, so the table keeps a copy. A test holds the two together.

type Heading = Pick<Column, "derive" | "values">;

/** Bins are named by the column's values, or else numbered. */
export const binNames = ({ derive, values }: Heading): Label[] =>
  values?.length ? values : range(1, (derive?.cuts?.length ?? 0) + 2);

function deriver(table: Table, { how, of, cuts = [] }: Derivation, names: Label[]): (row: Cell[]) => Cell {
  const [first = -1, second = -1] = of.map((name) => columnIndex(table, name));
  return (row) => {
    const [value, divisor] = [row[first], row[second]];
    if (typeof value !== "number") return null;
    if (how === "bins") return names[bisectRight(cuts, value)] ?? null;
    const derived = how === "log10" ? Math.log10(value) : value / (typeof divisor === "number" ? divisor : 0);
    return Math.abs(derived) <= largestNumber ? derived + 0 : null;
  };
}

/** The table with each derived column's type and cells brought up to date. What was right already is shared. */
export function withDerivedCells(table: Table): Table {
  let { columns, rows } = table;
  for (const [index, column] of table.columns.entries()) {
    if (!column.derive) continue;
    const hasBins = column.derive.how === "bins";
    if (column.type !== (hasBins ? "ordinal" : "number") || (hasBins && !column.values?.length))
      columns = replaced(
        columns,
        index,
        hasBins ? { ...column, type: "ordinal", values: binNames(column) } : { ...column, type: "number" },
      );
    const cellIn = deriver(table, column.derive, binNames(column));
    const fresh = rows.map((row) => {
      const cell = cellIn(row);
      return row[index] === cell ? row : replaced(row, index, cell);
    });
    if (fresh.some((row, place) => row !== rows[place])) rows = fresh;
  }
  return columns === table.columns && rows === table.rows ? table : { columns, rows };
}

/** The columns of typed cells that a column is worked out from, or else itself. */
function sourcesOf(table: Table, name: string): string[] {
  return columnNamed(table, name)?.derive?.of.flatMap((source) => sourcesOf(table, source)) ?? [name];
}

export function shareSources(table: Table, first: string, second: string): boolean {
  const sources = sourcesOf(table, first);
  return sourcesOf(table, second).some((source) => sources.includes(source));
}
