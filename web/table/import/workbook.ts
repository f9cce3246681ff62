import { strFromU8, unzipSync, zipSync } from "fflate";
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
function unpacked(bytes: Uint8Array): ArrayBuffer {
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
  return zipSync(parts, { level: 0 }).slice().buffer;
}

export async function linesOfWorkbook(bytes: Uint8Array, inquiry: Inquiry): Promise<Line[]> {
  let all: Awaited<ReturnType<typeof readWorkbook<number>>>;
  try {
    all = await readWorkbook(unpacked(bytes));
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
  return (chosen?.data ?? []).map((cells, index) => ({ number: index + 1, cells: cells as RawCell[] }));
}
