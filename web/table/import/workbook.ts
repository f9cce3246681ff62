import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { checkBytes, checkTableSize } from "../../document/limits.ts";
import { Problem } from "../../document/message.ts";
import type { Inquiry, Line, RawCell } from "./source.ts";

const slack = 100;

/** The reader fills in every gap, so one value in a far corner would take all memory. */
function checkExtent(sheet: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", digits] of sheet.matchAll(
    /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g,
  )) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  checkTableSize(rows, columns, slack);
  if (/<(?:\w+:)?row\s[^<>]*?\br=["']\d{8}/.test(sheet)) checkTableSize(Number.POSITIVE_INFINITY, 0);
}

/** The same workbook, checked against the limits and no longer compressed, so that the reader starts no workers. */
function unpacked(bytes: Uint8Array): { workbook: ArrayBuffer; countsFrom1904: boolean } {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isNeeded = /\.(xml|rels)$/.test(name);
      size += isNeeded ? originalSize : 0;
      checkBytes(size);
      return isNeeded;
    },
  });
  for (const part of Object.values(parts)) checkExtent(strFromU8(part));
  // The reader knows only one spelling of this setting, and would add its four years to durations too.
  const setting = /\sdate1904=["'](?:1|true)["']/;
  const [name, part] = Object.entries(parts).find(([path]) => path.endsWith("workbook.xml")) ?? [];
  const text = part ? strFromU8(part) : "";
  if (name) parts[name] = strToU8(text.replace(setting, ""));
  return { workbook: zipSync(parts, { level: 0 }).slice().buffer, countsFrom1904: setting.test(text) };
}

const day = 86_400_000;
const dayZero = Date.UTC(1899, 11, 30);

function asTime(date: Date): string {
  const seconds = Math.round(Math.abs(date.getTime() - dayZero)) / 1000;
  const sixtieths = (count: number): string => (count % 60).toFixed(3).padStart(6, "0").replace(".000", "");
  const sign = date.getTime() < dayZero ? "-" : "";
  return `${sign}${Math.floor(seconds / 3600)}:${sixtieths(Math.floor(seconds / 60))}:${sixtieths(seconds)}`;
}

/** A workbook stores a duration as a date in its first year. It becomes the text that a CSV file would have. */
function withTimes(rows: RawCell[][], countsFrom1904: boolean): RawCell[][] {
  const isLate = (cell: RawCell): boolean => cell instanceof Date && Math.abs(cell.getTime() - dayZero) > 365 * day;
  const dateColumns = new Set(rows.flatMap((cells) => cells.flatMap((cell, column) => (isLate(cell) ? [column] : []))));
  const read = (cell: RawCell, column: number): RawCell => {
    if (!(cell instanceof Date)) return cell;
    if (!dateColumns.has(column)) return asTime(cell);
    return countsFrom1904 ? new Date(cell.getTime() + 1462 * day) : cell;
  };
  return rows.map((cells) => cells.map(read));
}

export async function linesOfWorkbook(bytes: Uint8Array, inquiry: Inquiry): Promise<Line[]> {
  let all: Awaited<ReturnType<typeof readWorkbook<number>>>;
  let opened: ReturnType<typeof unpacked>;
  try {
    opened = unpacked(bytes);
    all = await readWorkbook(opened.workbook);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("problem.not-a-workbook");
  }
  const filled = all.filter(({ data }) => data.some((cells) => cells.some((cell) => cell !== null)));
  inquiry.sheets = filled.map(({ sheet }) => sheet);
  const options = inquiry.sheets.map((label) => ({ label }));
  const wanted = filled.length > 1 || inquiry.given.sheet ? inquiry.choose("sheet") : undefined;
  if (filled.length > 1 && wanted === undefined) inquiry.fault("problem.which-sheet", { options }, "sheet");
  const chosen = filled.find(({ sheet }) => sheet === (wanted ?? sheet));
  if (wanted && !chosen)
    throw new Problem("problem.not-an-option", { name: "--sheet", value: { label: wanted }, options });
  const rows = withTimes((chosen?.data ?? []) as RawCell[][], opened.countsFrom1904);
  return rows.map((cells, index) => ({ number: index + 1, cells }));
}
