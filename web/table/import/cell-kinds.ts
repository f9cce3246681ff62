import { directionMarks, type Reading, readNumber } from "../../i18n/read-number.ts";
import { datePartsOf } from "./dates.ts";
import type { RawCell } from "./source.ts";

/** What programs and people write for a number that they do not have. */
export const isMissingSign = (text: string): boolean => /^(#?n\/?a|nan|null|none|[?.\u2013\u2014-])$/i.test(text);

/** Whether a spreadsheet, or our own reader, would take this label for something else. An apostrophe then goes first. */
export function needsGuard(label: string): boolean {
  if (label.startsWith("'")) return needsGuard(label.replace(/^'+/, ""));
  return /^\s*[=+@\uff1d\uff0b\uff20-]|^\s|\s$/.test(label) || isMissingSign(label) || readCell(label).kind !== "text";
}

export const unguarded = (text: string): string =>
  text.startsWith("'") && needsGuard(text.slice(1)) ? text.slice(1) : text;

export type CellReading = (Reading | { kind: "date" }) & { unit?: string };

const plainNumber = /^-?\d{1,15}(?:\.(?:\d\d?|\d{4,}))?$/;
const withUnit =
  /^(?:([-\u2212]?)(\p{Sc})\s?(.+)|(.*\p{N})\s?([\p{Sc}%\u066a]|\u00b0\p{L}?|(?<=\s)\p{L}|\p{L}{2,8}[.\u00b2\u00b3]?))$/u;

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
  const { bare, unit } = splitUnit(cell);
  const measured = unit ? readNumber(bare) : reading;
  return measured.kind === "text" ? measured : { ...measured, unit: unit ?? "" };
}

/** "€ 15" and "15 kg" as a number's text and its unit. */
export function splitUnit(text: string): { bare: string; unit: string | undefined } {
  const [, sign = "", before, after, number, unit] = withUnit.exec(text) ?? [];
  return { bare: before ? sign + after : (number ?? text), unit: before ?? unit };
}

export function tidyCell(cell: RawCell): RawCell {
  if (typeof cell !== "string") return cell;
  const text = cell.replace(directionMarks, "").trim();
  return text === "" ? null : text;
}

export const isValue = (cell: RawCell | undefined): boolean => !["text", "empty"].includes(readCell(cell ?? null).kind);
