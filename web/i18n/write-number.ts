import type { DigitStyle } from "./languages.ts";
import type { DecimalMark } from "./read-number.ts";

export interface NumberStyle {
  digits: DigitStyle;
  decimalMark: DecimalMark;
}

const zeros: Record<DigitStyle, number> = { latin: 0x30, arabic: 0x660, persian: 0x6f0 };

/**
 * Rounds half away from zero, as the number is written: 1.005 gives 1.01, where toFixed gives 1.00. Intl.NumberFormat
 * does the same, but its first use holds up the page for tens of milliseconds.
 */
export function toPlaces(value: number, places: number): string {
  const kept = Math.max(0, Math.min(25, places));
  // Fifteen digits drop what arithmetic in doubles adds: 2.675 may arrive as 2.6749999999999994.
  const [mantissa = "", power] = Math.abs(value)
    .toExponential(Math.abs(value) < 1e14 ? 14 : undefined)
    .split("e");
  const digits = mantissa.replace(".", "");
  const shift = Number(power) + 1 + kept - digits.length;
  const unit = 10n ** BigInt(Math.abs(shift));
  const units = shift >= 0 ? BigInt(digits) * unit : (BigInt(digits) + unit / 2n) / unit;
  const all = String(units).padStart(kept + 1, "0");
  const sign = value < 0 && units > 0 ? "-" : "";
  return kept === 0 ? sign + all : `${sign}${all.slice(0, -kept)}.${all.slice(-kept)}`;
}

export const magnitudeOf = (value: number): number => Math.floor(Math.log10(Math.abs(value)));
const withoutTrailingZeros = (ascii: string): string =>
  ascii.replace(/(\.\d*?)0+(?=e|$)/, "$1").replace(/\.(?=e|$)/, "");

/** Short numbers as they are, and others to three digits, or four from 1 upward. No whole digit is ever dropped. */
export function toSignificant(value: number, extraDigits = 0): string {
  if (value === 0) return "0";
  const magnitude = magnitudeOf(value);
  const isShort = Number(value.toPrecision(5)) === Number(value.toPrecision(12));
  const digits = Math.min(15, Math.max(isShort ? 5 : 0, (magnitude < 0 ? 3 : 4) + extraDigits));
  if (magnitude < -7 || magnitude > 14) return withoutTrailingZeros(value.toExponential(digits - 1)).replace("+", "");
  return withoutTrailingZeros(toPlaces(value, digits - 1 - magnitude));
}

/** Puts a number that is written in ASCII into a language's own signs. */
export function localised(ascii: string, { digits, decimalMark }: NumberStyle): string {
  if (digits === "latin") return ascii.replaceAll("-", "\u2212").replace(".", decimalMark);
  return ascii
    .replaceAll("-", "\u2212")
    .replace(".", "\u066b")
    .replace(/\d/g, (digit) => String.fromCharCode(zeros[digits] + Number(digit)));
}

/** Sets off thousands with narrow spaces, which no language can take for a decimal mark. */
export function grouped(ascii: string): string {
  return ascii.replace(
    /^(-?)(\d{5,})/,
    (_, sign: string, whole: string) => sign + whole.replace(/\B(?=(\d{3})+$)/g, "\u202f"),
  );
}
