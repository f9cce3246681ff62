import type { LanguageCode } from "./languages.ts";

// What the system knows of a language's words for amounts. Its plural forms need several numbers to bring them all out.

const counts = [1, 2, 5, 100];

function wordsIn(language: LanguageCode, options: Intl.NumberFormatOptions, numbers: number[]): string[] {
  const format = new Intl.NumberFormat([language, "en"], options);
  const parts = numbers.flatMap((number) => format.formatToParts(number));
  return parts.filter(({ type }) => type === "compact" || type === "unit").map(({ value }) => value.trim());
}

/** Thousand, million and so on. */
export const multiplesIn = (language: LanguageCode): string[] =>
  wordsIn(
    language,
    { notation: "compact", compactDisplay: "long" },
    [1e3, 1e4, 1e6, 1e9].flatMap((size) => counts.map((count) => count * size)),
  );

export const percentWordsIn = (language: LanguageCode): string[] =>
  wordsIn(language, { style: "unit", unit: "percent", unitDisplay: "long" }, counts);
