export type DecimalMark = "." | ",";

export type Reading =
  | { kind: "number"; value: number }
  | { kind: "empty" }
  | { kind: "text" }
  /** `1,500` or `۲/۷`: the reading as a decimal comes first. */
  | { kind: "ambiguous"; cause: "separator" | "slash"; values: [number, number] };

export const directionMarks = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

export const withLatinDigits = (text: string): string =>
  text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));

function inAscii(text: string): string {
  if (/^[\d.,+-]*$/.test(text)) return text;
  return withLatinDigits(text)
    .replace(directionMarks, "")
    .trim()
    .replace(/[\u2010-\u2015\u2212\ufe63\uff0d]/g, "-")
    .replace(/^([+-])\s+/, "$1")
    .replace(/\u060c/g, ",")
    .replace(/[\s\u066c'\u2019]/g, "_");
}

// Grouping counts only in well-formed threes. U+066B is a decimal mark in either convention.
const conventions = {
  ".": /^([+-]?)([1-9]\d{0,2}(?:(?:,\d{3})+|(?:_\d{3})+)|\d*)(?:[.\u066b](\d*))?(e[+-]?\d+)?$/i,
  ",": /^([+-]?)([1-9]\d{0,2}(?:(?:\.\d{3})+|(?:_\d{3})+)|\d*)(?:[,\u066b](\d*))?(e[+-]?\d+)?$/i,
};

function valueUnder(mark: DecimalMark, ascii: string): number | undefined {
  const [, sign = "", whole = "", fraction = "", exponent = ""] = conventions[mark].exec(ascii) ?? [];
  if (whole + fraction === "") return undefined;
  const value = Number(`${sign}${whole.replace(/\D/g, "")}.${fraction}0${exponent}`);
  return Number.isFinite(value) ? value + 0 : undefined;
}

/** What the text means if the decimal mark is a point, and if it is a comma. */
export function readingsOf(text: string): Record<DecimalMark, number | undefined> {
  // Nearly all of a long file's numbers are of this form, and the general way takes ten times as long.
  const [, whole, mark, fraction] = /^(-?[1-9]\d{0,14}|-?0)([.,])(\d+)$/.exec(text) ?? [];
  if (whole && fraction) {
    const decimal = Number(mark === "." ? text : `${whole}.${fraction}`) + 0;
    const size = Math.abs(Number(whole));
    const grouped = fraction.length === 3 && size > 0 && size < 1000 ? Number(whole + fraction) : undefined;
    return mark === "." ? { ".": decimal, ",": grouped } : { ".": grouped, ",": decimal };
  }
  const ascii = inAscii(text);
  return { ".": valueUnder(".", ascii), ",": valueUnder(",", ascii) };
}

/**
 * Reads a number as people type it, in any of the three digit sets.
 *
 * `usualMark` is the decimal mark of the page's language. It settles `1.500` in English, but `1,500` there stays a
 * question, since many people type their own language's mark whatever the page.
 */
export function readNumber(text: string, usualMark?: DecimalMark): Reading {
  const ascii = inAscii(text);
  if (ascii === "") return { kind: "empty" };
  const [, above, below] = /^([+-]?\d+)\/(\d*[1-9]\d*)$/.exec(ascii) ?? [];
  if (above && below) {
    return { kind: "ambiguous", cause: "slash", values: [Number(`${above}.${below}`), Number(above) / Number(below)] };
  }
  const { ".": point, ",": comma } = readingsOf(text);
  if (point === undefined || comma === undefined || point === comma) {
    const value = point ?? comma;
    return value === undefined ? { kind: "text" } : { kind: "number", value };
  }
  const values: [number, number] = ascii.includes(".") ? [point, comma] : [comma, point];
  if (usualMark && ascii.includes(usualMark)) return { kind: "number", value: values[0] };
  return { kind: "ambiguous", cause: "separator", values };
}
