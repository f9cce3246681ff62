import { sum } from "d3-array";
import type { Table } from "../../document/experiment.ts";
import { checkBytes, checkTableSize } from "../../document/limits.ts";
import { Problem } from "../../document/message.ts";
import type { Words } from "../../i18n/words.ts";
import { mergeLookAlikes } from "../tidy.ts";
import { isArff, readArff } from "./arff.ts";
import { tidyCell } from "./cell-kinds.ts";
import type { Choices } from "./choices.ts";
import { decode, linesOfText } from "./delimited.ts";
import { type Headed, splitHeader } from "./header.ts";
import { filledCount, sampleOf } from "./lines.ts";
import { withoutComments, withoutFoot, withoutTitle } from "./margins.ts";
import { outlineOf } from "./outline.ts";
import { looksLikeProse, proseTable } from "./prose.ts";
import type { Pause } from "./source.ts";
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

/** A text with plain line ends, or else lines of cells. */
async function contentOf(source: TableSource, inquiry: Inquiry): Promise<string | Line[]> {
  const plain = (text: string): string => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  checkBytes(source.length);
  if (Array.isArray(source)) return source.map((cells, index) => ({ number: index + 1, cells }));
  if (typeof source === "string") return plain(source);
  const signature = String.fromCharCode(...source.subarray(0, 4));
  if (signature === "\xd0\xcf\x11\xe0") throw new Problem("problem.not-a-workbook");
  return signature === "PK\x03\x04" ? linesOfWorkbook(source, inquiry) : plain(decode(source, inquiry));
}

function isProse(text: string, inquiry: Inquiry): boolean {
  const { prose, delimiter, header } = inquiry.given;
  const isAsked = prose !== undefined || (!delimiter && !header && looksLikeProse(text));
  return isAsked && text.trim() !== "" && inquiry.choose("prose", "yes") === "yes";
}

function headedLines(content: string | Line[], inquiry: Inquiry): Headed {
  if (typeof content === "string" && isArff(content)) return readArff(content, inquiry);
  const all = typeof content === "string" ? linesOfText(content, inquiry) : content;
  for (const line of all) line.cells = line.cells.map(tidyCell);
  const filled = all.filter((line) => line.cells.some((cell) => cell !== null));
  checkTableSize(0, Math.max(0, ...sampleOf(filled).map(filledCount)));
  const stages = [withoutComments, withoutTitle, withoutFoot];
  return splitHeader(
    stages.reduce((lines, stage) => stage(lines, inquiry), filled),
    inquiry,
  );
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

/**
 * Reads a table as people save it. Throws a Problem only where there is no table to be had at all. Each stage takes
 * what the one before it has settled:
 *
 * 1. bytes to lines of cells: delimited.ts, workbook.ts (and arff.ts, whose files need no stage 2 or 3, and prose.ts)
 * 2. what stands around the table is passed over: margins.ts
 * 3. the names are told from the rows: header.ts
 * 4. each line gets a cell for each column: outline.ts
 * 5. each column gets its kind: survey.ts
 * 6. each cell gets its value: typing.ts
 * 7. a last row of sums is asked about, and labels that look alike become one
 */
export async function readTable(
  source: TableSource,
  choices: Choices,
  words: Words,
  pause: Pause = async () => undefined,
): Promise<TableReading> {
  const nameFor = (number: number): string => words.say("table.new-column", { number }).replace(/\p{Cf}/gu, "");
  const inquiry = new Inquiry(choices, words.language.decimalMark);
  const content = await contentOf(source, inquiry);
  if (typeof content === "string" && isProse(content, inquiry))
    return { table: proseTable(content, words.say("type.text")), inquiry };
  const headed = headedLines(content, inquiry);
  await pause(0);
  const outline = outlineOf(headed, nameFor, inquiry);
  let table = await typedTable(outline, inquiry, pause);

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
