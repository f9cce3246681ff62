import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { greatest, rollups } from "d3-array";
import Papa from "papaparse";
import { checkTableSize, limits } from "../../document/limits.ts";
import { Problem } from "../../document/message.ts";
import { readNumber } from "../../i18n/read-number.ts";
import { type Choices, questions } from "./choices.ts";
import type { Inquiry, Line } from "./source.ts";

type Delimiter = NonNullable<Choices["delimiter"]>;

/** For "none" a sign that no table holds. Runs of spaces are turned into it first. */
const signs: Record<Delimiter, string> = {
  tab: "\t",
  semicolon: ";",
  bar: "|",
  "arabic-comma": "\u060c",
  comma: ",",
  space: "\x1f",
  none: "\x1f",
};
const slack = 1000;
const mostStrayQuotes = 20;

function countOf(sign: string, text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let at = text.indexOf(sign, from); at >= 0 && at < to; at = text.indexOf(sign, at + 1)) count++;
  return count;
}

export function decode(bytes: Uint8Array, inquiry: Inquiry): string {
  const encoding = inquiry.choose("encoding", "utf-8");
  let text: string;
  try {
    text = legacyHookDecode(bytes, encoding);
  } catch {
    throw new Problem("problem.not-an-option", {
      name: "--encoding",
      value: { label: encoding },
      options: [...questions.encoding],
    });
  }
  const lost = [text.indexOf("\ufffd"), text.indexOf("\0")].filter((at) => at >= 0);
  if (lost.length > 0)
    inquiry.fault("problem.encoding", { line: countOf("\n", text, 0, Math.min(...lost)) + 1, encoding }, "encoding");
  return text;
}

const spaced = (text: string): string => text.replace(/^ +| +$/gm, "").replace(/ +/g, signs.space);

/** The delimiter that gives most of the first lines the same number of cells. */
function findDelimiter(text: string, inquiry: Inquiry): Delimiter {
  const lines = text
    .slice(0, 100_000)
    .split("\n", 200)
    .filter((line) => line.trim() !== "");
  const sample = lines.join("\n");
  const isNumber = (cell: string): boolean => readNumber(cell).kind !== "text";
  const shareOf = (name: Delimiter): number => {
    const rows = Papa.parse<string[]>(name === "space" ? spaced(sample) : sample, {
      delimiter: signs[name],
      newline: "\n",
    }).data;
    const widths = rollups(
      rows,
      ({ length }) => length,
      ({ length }) => length,
    ).filter(([width]) => width > 1);
    const isProse = name === "space" && rows.flat().filter(isNumber).length < rows.flat().length / 2;
    return isProse ? 0 : (greatest(widths, ([width, count]) => count + width / 1e4)?.[1] ?? 0) / (rows.length || 1);
  };

  // In one column of numbers, commas and spaces belong to the numbers.
  const words = lines.filter((line) => !isNumber(line));
  if (
    words.length <= Math.min(2, lines.length / 2) &&
    !words.some((line) => /[,\u060c;\t|]/.test(line)) &&
    !sample.includes("\t")
  ) {
    const couldBeTwo = words.length === 0 && lines.length > 0 && lines.every((line) => line.includes(","));
    if (!couldBeTwo) return "none";
    if (inquiry.usualMark === ",")
      inquiry.fault("problem.one-or-two-columns", { line: 1, value: { label: lines[0] } }, "delimiter");
    return inquiry.usualMark === "," ? "none" : "comma";
  }
  const shares = questions.delimiter.slice(0, 5).map((name) => ({ name, share: shareOf(name) }));
  const best = Math.max(0.45, ...shares.map(({ share }) => share));
  const found = shares.find(({ share }) => share >= 0.75 * best)?.name;
  const isProse =
    found !== undefined && found !== "tab" && !lines[0]?.includes(signs[found]) && best < 0.7 && !/\d/.test(sample);
  return found && !isProse ? found : shareOf("space") > 0.7 ? "space" : "none";
}

function parseLines(text: string, delimiter: string, firstNumber: number, inquiry: Inquiry): Line[] {
  const lines: Line[] = [];
  let number = firstNumber;
  let rest = text;
  for (let strays = 0; rest !== ""; strays++) {
    let cursor = 0;
    let isBroken = false;
    Papa.parse<string[]>(rest, {
      delimiter,
      newline: "\n",
      fastMode: strays >= mostStrayQuotes || undefined,
      step({ data: cells, errors, meta }, parser) {
        isBroken = errors.length > 0;
        if (isBroken) return parser.abort();
        if (cells.some((cell) => cell !== "")) lines.push({ number, cells });
        checkTableSize(lines.length, 0, slack);
        number += countOf("\n", rest, cursor, meta.cursor);
        cursor = meta.cursor;
      },
    });
    if (!isBroken) break;
    // A quote that never closes would swallow the rest, so this one line is read with its quotes as plain text.
    const end = `${rest}\n`.indexOf("\n", cursor);
    const cells = rest.slice(cursor, end).split(delimiter);
    inquiry.fault("problem.unclosed-quote", {
      line: number,
      value: { label: cells.find((cell) => cell.includes('"')) },
    });
    lines.push({ number: number++, cells });
    rest = rest.slice(end + 1);
  }
  return lines;
}

export function linesOfText(whole: string, inquiry: Inquiry): Line[] {
  // A table copied from a chat comes with Markdown's fences and rules.
  const text = whole
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^(?:```\w*|\|[ :|]*-{3}[ :|-]*)$/gm, "");
  const [hint = "", hinted] = /^"?sep=(.)"?[^\n\w]*\n/i.exec(text) ?? [];
  const body = text.slice(hint.length);
  const named = questions.delimiter.find((name) => signs[name] === hinted);
  const name = inquiry.choose("delimiter", inquiry.given.delimiter ?? named ?? findDelimiter(body, inquiry)) ?? "none";
  const delimiter = hinted && !named && !inquiry.given.delimiter ? hinted : signs[name];
  const parsed = name === "space" ? spaced(body) : body;
  if (countOf(delimiter, parsed) > 2 * limits.cells) throw new Problem("problem.too-many-cells", { max: limits.cells });
  return parseLines(parsed, delimiter, hint ? 2 : 1, inquiry);
}
