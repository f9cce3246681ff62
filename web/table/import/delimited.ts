import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import Papa from "papaparse";
import { checkTableSize, limits } from "../../document/limits.ts";
import { Problem } from "../../document/message.ts";
import { questions } from "./choices.ts";
import { findDelimiter, signs } from "./delimiter.ts";
import { type Quote, quoteIn, withoutSpacesAroundQuotes, withSpacesAs } from "./quotes.ts";
import type { Inquiry, Line } from "./source.ts";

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

function parseLines(text: string, delimiter: string, quoteChar: Quote, firstNumber: number, inquiry: Inquiry): Line[] {
  const lines: Line[] = [];
  let number = firstNumber;
  let rest = text;
  for (let strays = 0; rest !== ""; strays++) {
    let cursor = 0;
    let isBroken = false;
    Papa.parse<string[]>(rest, {
      delimiter,
      quoteChar,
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
      value: { label: cells.find((cell) => cell.includes(quoteChar)) },
    });
    lines.push({ number: number++, cells, isBroken: true });
    rest = rest.slice(end + 1);
  }
  return lines;
}

/** The first lines, without those that may be comments. */
function sampleOf(text: string): string[] {
  const lines = text
    .slice(0, 100_000)
    .split("\n", 1000)
    .filter((line) => line.trim() !== "");
  const plain = lines.filter((line) => !line.startsWith("#"));
  return (plain.length > 1 ? plain : lines).slice(0, 200);
}

export function linesOfText(whole: string, inquiry: Inquiry): Line[] {
  // A table copied from a chat comes with Markdown's fences and rules.
  const text = whole.replace(/^(?:```\w*|\|[ :|]*-{3}[ :|-]*)$/gm, "");
  const [hint = "", hinted] = /^"?sep=(.)"?[^\n\w]*\n/i.exec(text) ?? [];
  const body = text.slice(hint.length);
  const sample = sampleOf(body);
  const quote = quoteIn(sample);
  const named = questions.delimiter.find((name) => signs[name] === hinted);
  const name =
    inquiry.choose("delimiter", inquiry.given.delimiter ?? named ?? findDelimiter(sample, quote, inquiry)) ?? "none";
  const delimiter = hinted && !named && !inquiry.given.delimiter ? hinted : signs[name];
  const parsed =
    name === "space" ? withSpacesAs(delimiter, body, quote) : withoutSpacesAroundQuotes(body, delimiter, quote);
  if (countOf(delimiter, parsed) > 2 * limits.cells) throw new Problem("problem.too-many-cells", { max: limits.cells });
  return parseLines(parsed, delimiter, quote, hint ? 2 : 1, inquiry);
}
