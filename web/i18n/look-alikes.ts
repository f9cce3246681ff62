import { directionMarks } from "./read-number.ts";

/**
 * The same key for labels that look the same on screen. It folds no further than that: شیر and شێر are different
 * words, and so are мои and мой.
 */
export function lookOf(label: string): string {
  return label
    .normalize("NFC")
    .replace(directionMarks, "")
    .replace(/\u0647\u200c/g, "\u06d5")
    .replace(/[\u0640\u200c]/g, "")
    .replace(/\u064a/g, "\u06cc")
    .replace(/\u0643/g, "\u06a9")
    .replace(/\s+/g, " ")
    .trim();
}

/** Whether two texts differ at most in letter case. In Turkish, I goes with ı and İ with i. */
export const haveSameLetters = (a: string, b: string): boolean =>
  ["en", "tr"].some((rules) => {
    const [one, other] = [a, b].map((text) => text.toLocaleLowerCase(rules).replaceAll("ß", "ss").replaceAll("ς", "σ"));
    return one === other;
  });

/** One key for all ways to write a text in small and capital letters, for searching and for names. */
export const caselessKey = (text: string): string => lookOf(text).replaceAll("İ", "i").toUpperCase().toLowerCase();
