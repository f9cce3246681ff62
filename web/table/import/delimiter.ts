import { greatest, rollups } from "d3-array";
import Papa from "papaparse";
import { readNumber } from "../../i18n/read-number.ts";
import { isMissingNumber } from "./cell-kinds.ts";
import { type Choices, questions } from "./choices.ts";
import { type Quote, withSpacesAs } from "./quotes.ts";
import type { Inquiry } from "./source.ts";

export type Delimiter = NonNullable<Choices["delimiter"]>;

/** For "none" a sign that no table holds. Runs of spaces are turned into it first. */
export const signs: Record<Delimiter, string> = {
  tab: "\t",
  semicolon: ";",
  bar: "|",
  "arabic-comma": "\u060c",
  comma: ",",
  space: "\x1f",
  none: "\x1f",
};

const isNumber = (cell: string): boolean => readNumber(cell).kind !== "text";

function rowsBy(name: Delimiter, sample: string, quoteChar: Quote): string[][] {
  const text = name === "space" ? withSpacesAs(signs.space, sample, quoteChar) : sample;
  return Papa.parse<string[]>(text, { delimiter: signs[name], newline: "\n", quoteChar }).data;
}

/** The share of the rows that have the commonest number of cells, if that is more than one. */
function evenness(rows: string[][]): number {
  const widths = rollups(
    rows,
    ({ length }) => length,
    ({ length }) => length,
  ).filter(([width]) => width > 1);
  return (greatest(widths, ([width, count]) => count + width / 1e4)?.[1] ?? 0) / (rows.length || 1);
}

/** Spaces set cells apart only where the lines are no sentences: they hold numbers or quotes, or a few labels. */
function evennessBySpaces(sample: string, quote: Quote): number {
  const rows = rowsBy("space", sample, quote);
  const cells = rows.flat();
  // R leaves out the heading of its rows' names.
  if (rows[0] && rows[0].length + 1 === rows[1]?.length) rows[0].unshift("");
  const hasNumbers = cells.filter((cell) => /\p{N}/u.test(cell) || isMissingNumber(cell)).length >= cells.length / 2;
  const hasQuotes = sample.split(`${quote} ${quote}`).length > 1 && sample.split(quote).length > 2 * rows.length;
  const hasLabels = evenness(rows) === 1 && (rows[0]?.length ?? 0) > 2 && new Set(cells).size < cells.length / 3;
  return hasNumbers || hasQuotes || hasLabels ? evenness(rows) : 0;
}

/** Whether most lines have a cell that is itself several numbers with spaces between. */
function hasRunsOfNumbers(rows: string[][]): boolean {
  const isRun = (cell: string): boolean =>
    !isNumber(cell) &&
    /\d\s+\S/.test(cell) &&
    cell.split(/\s+/).every((part) => isNumber(part) || isMissingNumber(part));
  return rows.filter((cells) => cells.some(isRun)).length > rows.length / 2;
}

/** In one column of numbers, commas and spaces belong to the numbers. */
function delimiterOfBareNumbers(lines: string[], inquiry: Inquiry): Delimiter | undefined {
  const words = lines.filter((line) => !isNumber(line));
  const isOneColumn =
    words.length <= Math.min(2, lines.length / 2) &&
    !words.some((line) => /[,\u060c;|]/.test(line)) &&
    !lines.some((line) => line.includes("\t"));
  if (!isOneColumn) return undefined;
  const couldBeTwo = words.length === 0 && lines.length > 0 && lines.every((line) => line.includes(","));
  if (!couldBeTwo) return "none";
  if (inquiry.usualMark === ".") return "comma";
  inquiry.fault("problem.one-or-two-columns", { line: 1, value: { label: lines[0] } }, "delimiter");
  return "none";
}

/** The delimiter that gives most of these lines the same number of cells. */
export function findDelimiter(lines: string[], quote: Quote, inquiry: Inquiry): Delimiter {
  const ofNumbers = delimiterOfBareNumbers(lines, inquiry);
  if (ofNumbers) return ofNumbers;
  const sample = lines.join("\n");
  const shares = questions.delimiter
    .slice(0, 5)
    .map((name) => ({ name, share: evenness(rowsBy(name, sample, quote)) }));
  const best = Math.max(0.45, ...shares.map(({ share }) => share));
  const found = shares.find(({ share }) => share >= 0.75 * best);
  const bySpaces = evennessBySpaces(sample, quote);
  const otherwise = bySpaces > 0.7 ? "space" : "none";
  if (!found) return otherwise;
  if (found.name === "tab") {
    const isMixed = bySpaces > found.share || hasRunsOfNumbers(rowsBy("tab", sample, quote));
    return isMixed && otherwise === "space" ? "space" : "tab";
  }
  const isProse = !lines[0]?.includes(signs[found.name]) && best < 0.7 && !/\d/.test(sample);
  return isProse ? otherwise : found.name;
}
