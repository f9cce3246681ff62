import { sum } from "d3-array";
import type { Table } from "../../document/experiment.ts";
import { checkBytes } from "../../document/limits.ts";
import { Problem } from "../../document/message.ts";
import type { Words } from "../../i18n/words.ts";
import { mergeLookAlikes } from "../tidy.ts";
import type { Choices } from "./choices.ts";
import { decode, linesOfText } from "./delimited.ts";
import { outlineOf } from "./outline.ts";
import { Inquiry, type Line } from "./source.ts";
import { typedTable } from "./typing.ts";
import { linesOfWorkbook } from "./workbook.ts";

/** A file's bytes, pasted text, or the cells of a page's own table. */
export type TableSource = Uint8Array | string | string[][];

export interface TableReading {
  /** Where there are faults, it is as near to the file as can be, with those cells left as text. */
  table: Table;
  inquiry: Inquiry;
}

async function linesOf(source: TableSource, inquiry: Inquiry): Promise<Line[]> {
  checkBytes(source.length);
  if (Array.isArray(source)) return source.map((cells, index) => ({ number: index + 1, cells }));
  if (typeof source === "string") return linesOfText(source, inquiry);
  const signature = String.fromCharCode(...source.subarray(0, 4));
  if (signature === "\xd0\xcf\x11\xe0") throw new Problem("problem.not-a-workbook");
  return signature === "PK\x03\x04" ? linesOfWorkbook(source, inquiry) : linesOfText(decode(source, inquiry), inquiry);
}

/** Whether each number in the last row is the sum of those above it. */
function endsInTotals({ columns, rows }: Table): boolean {
  const last = rows.at(-1) ?? [];
  const totalled = [...columns.keys()].filter((column) => typeof last[column] === "number");
  const isTotal = (column: number): boolean => {
    const total = Number(last[column]);
    return total !== 0 && Math.abs(sum(rows, (row) => Number(row[column])) - 2 * total) <= 1e-9 * Math.abs(total);
  };
  return rows.length > (totalled.length > 1 ? 3 : 5) && totalled.length > 0 && totalled.every(isTotal);
}

/** Reads a table as people save it. Throws a Problem only where there is no table to be had at all. */
export async function readTable(source: TableSource, choices: Choices, words: Words): Promise<TableReading> {
  const nameFor = (number: number): string => words.say("table.new-column", { number }).replace(/\p{Cf}/gu, "");
  const inquiry = new Inquiry(choices, words.language.decimalMark);
  const outline = outlineOf(await linesOf(source, inquiry), nameFor, inquiry);
  let table = typedTable(outline, inquiry);

  if (endsInTotals(table)) {
    const line = outline.lines.at(-1)?.number;
    const totals = inquiry.choose("totals");
    if (!totals) inquiry.fault("problem.totals", { line }, "totals");
    if (totals === "drop") {
      table = { ...table, rows: table.rows.slice(0, -1) };
      inquiry.faults.splice(0, inquiry.faults.length, ...inquiry.faults.filter(({ args }) => args.line !== line));
    }
  }
  // What else is wrong with text in the wrong encoding says nothing about the file.
  if (inquiry.faults[0]?.question === "encoding") inquiry.faults.length = 1;
  inquiry.faults.sort((a, b) => Number(a.args.line ?? 0) - Number(b.args.line ?? 0));
  const { tidied, notices } = mergeLookAlikes({ version: 1, table, model: { name: "" } });
  inquiry.notices.push(...notices);
  return { table: tidied.table, inquiry };
}
