import { directionMarks } from "../i18n/read-number.ts";
import type { Words } from "../i18n/words.ts";
import { isPercentage, readAmount } from "./read-amount.ts";

// What several kinds need to read a draft, and to write one.

/** Thrown where nothing has been answered yet. Any other Problem here means that the answer cannot be read. */
export class Unanswered extends Error {}

export const listOf = (typed: unknown): unknown[] =>
  typed === undefined || typed === null ? [] : Array.isArray(typed) ? typed : [typed];

export function textOf(typed: unknown): string {
  const text =
    typeof typed === "object"
      ? ""
      : String(typed ?? "")
          .replace(directionMarks, "")
          .trim();
  if (text === "") throw new Unanswered();
  return text;
}

/** The readings of a number, among which the core takes the one that is right. */
export function readingsOf(typed: unknown, truth: unknown, words: Words): number[] {
  if (typeof typed === "number" && Number.isFinite(typed)) return [typed];
  const text = textOf(typed);
  const readings = readAmount(text, words);
  // 0.83% is no way to write the share 0.83.
  return isPercentage(text, words) && Math.abs(Number(truth)) <= 1 ? readings.slice(0, 1) : readings;
}

/** Each number as a learner would type it. */
export const asTyped = (answer: unknown, words: Words): unknown =>
  Array.isArray(answer)
    ? answer.map((part) => asTyped(part, words))
    : typeof answer === "number"
      ? words.text(answer)
      : answer;
