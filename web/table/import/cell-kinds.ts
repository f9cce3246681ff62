import { directionMarks, type Reading, readNumber } from "../../i18n/read-number.ts";
import { datePartsOf } from "./dates.ts";
import type { RawCell } from "./source.ts";

/** What programs write for a cell that they do not have, with spreadsheets' errors. "None" and "-" can be labels. */
export const isMissingLabel = (text: string): boolean =>
  /^(?:NA|<NA>|#?[Nn]\/[Aa]|nan|NaN|NAN|NULL|null|[?.]|#[\p{Lu}/_0. ]{2,24}[!?]|#N\/B|#\u041d\/\u0414|#{3,})$/u.test(
    text,
  );

/** Among numbers there is less to mistake them for. */
export const isMissingNumber = (text: string): boolean =>
  isMissingLabel(text) || /^(?:n\.?a\.?|nan|null|none|\.{2,3}|[\u2013\u2014-]{1,3})$/i.test(text);

/** Whether a spreadsheet, or our own reader, would take this label for something else. An apostrophe then goes first. */
export function needsGuard(label: string): boolean {
  if (label.startsWith("'")) return needsGuard(label.replace(/^'+/, ""));
  return (
    /^\s*[=+@\uff1d\uff0b\uff20-]|^\s|\s$/.test(label) || isMissingNumber(label) || readCell(label).kind !== "text"
  );
}

export const unguarded = (text: string): string =>
  text.startsWith("'") && needsGuard(text.slice(1)) ? text.slice(1) : text;

export type CellReading = (Reading | { kind: "date" }) & { unit?: string };

const plainNumber = /^-?\d{1,15}(?:\.(?:\d\d?|\d{4,}))?$/;
const withUnit =
  /^(?:([-\u2212]?)(\p{Sc})\s?(.+)|(.*\p{N})\s?([\p{Sc}%\u066a]|\u00b0\p{L}?|(?<=\s)\p{L}|\p{L}{2,8}[.\u00b2\u00b3]?))$/u;

/** The unit of a time such as 1:30, which is read as 90. */
export const minutes = ":";
const time = /^(-?)(\d{1,5}):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$/;

export function readCell(cell: RawCell): CellReading {
  if (typeof cell === "number") return { kind: "number", value: cell };
  if (typeof cell !== "string") return { kind: cell === null ? "empty" : cell instanceof Date ? "date" : "text" };
  if (plainNumber.test(cell)) return { kind: "number", value: Number(cell) + 0 };
  if (!/\p{N}/u.test(cell)) return { kind: cell === "" ? "empty" : "text" };
  // A long code would lose its last digits as a number.
  if (cell.length > 400 || (/^\d{16,}$/.test(cell) && String(Number(cell)) !== cell)) return { kind: "text" };
  const reading = readNumber(cell);
  if (reading.kind !== "text") return reading;
  if (datePartsOf(cell)) return { kind: "date" };
  const [isTime, sign, hours, rest, seconds = 0] = time.exec(cell) ?? [];
  if (isTime) {
    const value = (3600 * Number(hours) + 60 * Number(rest) + Number(seconds)) / 60;
    return { kind: "number", value: sign ? 0 - value : value, unit: minutes };
  }
  const { bare, unit } = splitUnit(cell);
  const measured = readNumber(bare);
  return measured.kind === "text" || unit === undefined ? measured : { ...measured, unit };
}

/** NaN for a cell that is no number. */
export function numberIn(cell: RawCell): number {
  const reading = readCell(cell);
  return reading.kind === "number" ? reading.value : reading.kind === "ambiguous" ? reading.values[0] : Number.NaN;
}

const isInBrackets = (text: string): boolean => /^\p{Sc}?\s?\([^()+-]+\)$/u.test(text);

/** "€ 15" and "15 kg" as a number's text and its unit. Accountants write a loss in brackets. "2nd" has no unit. */
export function splitUnit(text: string): { bare: string; unit: string | undefined } {
  if (/^[\d.,-]*$/.test(text)) return { bare: text, unit: undefined };
  if (isInBrackets(text)) {
    const { bare, unit } = splitUnit(text.replace(/[()]/g, ""));
    return { bare: `-${bare}`, unit };
  }
  if (/^\d+(?:st|nd|rd|th|ste|de|\s?(?:more|plus|meer))$/i.test(text)) return { bare: text, unit: undefined };
  const [, sign = "", before, after, number, unit] = withUnit.exec(text) ?? [];
  return { bare: before ? sign + after : (number ?? text), unit: before ?? unit };
}

export function tidyCell(cell: RawCell): RawCell {
  if (typeof cell !== "string") return cell;
  const text = cell.replace(directionMarks, "").trim();
  return text === "" ? null : text;
}

export const isValue = (cell: RawCell | undefined): boolean => !["text", "empty"].includes(readCell(cell ?? null).kind);
