import { applyChanges, type Changes } from "../document/changes.ts";
import { blankSign, type Exercise, type ExerciseOf } from "../document/exercise.ts";
import type { Cell } from "../document/experiment.ts";
import { Problem } from "../document/message.ts";
import type { Posed } from "../engine/protocol.ts";
import { lookOf } from "../i18n/look-alikes.ts";
import { directionMarks } from "../i18n/read-number.ts";
import type { Words } from "../i18n/words.ts";
import { isPercentage, readAmount } from "./read-amount.ts";
import { asSpelled, looksLikeCode } from "./read-text.ts";

/** Thrown where nothing has been answered yet. Any other Problem here means that the answer cannot be read. */
export class Unanswered extends Error {}

const listOf = (typed: unknown): unknown[] =>
  typed === undefined || typed === null ? [] : Array.isArray(typed) ? typed : [typed];

function textOf(typed: unknown): string {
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
function readingsOf(typed: unknown, truth: unknown, words: Words): number[] {
  if (typeof typed === "number" && Number.isFinite(typed)) return [typed];
  const text = textOf(typed);
  const readings = readAmount(text, words);
  // 0.83% is no way to write the share 0.83.
  return isPercentage(text) && Math.abs(Number(truth)) <= 1 ? readings.slice(0, 1) : readings;
}

/** A step builds on the one before, so each number must have one meaning. */
function numberOf(typed: unknown, words: Words): number {
  const [first = 0, second] = readingsOf(typed, 0, words);
  if (second === undefined) return first;
  throw new Problem("verdict.which-number", { value: { label: textOf(typed) }, first, second });
}

function blankOf({ code, blanks }: ExerciseOf<"blanks">, blank: number, typed: unknown, words: Words): unknown {
  const { accept = [] } = blanks[blank] ?? {};
  const text = textOf(typed);
  const lines = code.split("\n").flatMap((line) => line.split(blankSign).slice(1).fill(line));
  const spelled = asSpelled(text, accept, () => looksLikeCode(lines[blank] ?? ""));
  const number = accept.find((each) => typeof each === "number");
  const isSpelled = accept.some((each) => each === spelled);
  const isNumber = accept.every((each) => typeof each === "number") || words.read(text).kind !== "text";
  return number !== undefined && isNumber && !isSpelled ? readingsOf(text, number, words) : spelled;
}

function classOf(typed: unknown, labels: Cell[], words: Words): Cell {
  const text = textOf(typed);
  const reading = words.read(text);
  const names = (label: Cell): string[] =>
    label === null ? [words.say("query.no-answer")] : [words.text(label), String(label)];
  const matching = (fold: (name: string) => string): Cell | undefined =>
    [...labels, null].find(
      (label) =>
        names(label).some((name) => fold(name) === fold(text)) ||
        (reading.kind === "number" && label === reading.value),
    );
  const exact = matching(lookOf);
  const found = exact === undefined ? matching((name) => lookOf(name).toLowerCase()) : exact;
  if (found === undefined)
    throw new Problem("cell.unknown-label", { value: { label: text }, options: labels.map((label) => ({ label })) });
  return found;
}

/** An answer as it was typed or picked, made into what the core marks. */
export function readAnswer(exercise: Exercise, posed: Posed, typed: unknown, words: Words): unknown {
  switch (exercise.kind) {
    case "value":
      if (posed.labels) return classOf(typed, posed.labels, words);
      if (typeof posed.solution === "number") return readingsOf(typed, posed.solution, words);
      // A program that prints a word of its own may be about that word's case.
      return asSpelled(
        textOf(typed),
        [posed.solution],
        (word) => exercise.code?.toLowerCase().includes(word.trim().toLowerCase()) ?? false,
      );
    case "steps":
      return (posed.parts ?? []).map(({ fields }, part) => {
        const own = listOf(listOf(typed)[part]);
        return Array.isArray(fields[0]) ? own : fields.map((_, field) => numberOf(own[field], words));
      });
    case "blanks":
      return exercise.blanks.map((_, blank) => blankOf(exercise, blank, listOf(typed)[blank], words));
    case "goal":
      return applyChanges(posed.experiment, typeof typed === "object" && typed !== null ? (typed as Changes) : {});
    case "rows":
      if (typed === undefined) throw new Unanswered();
      return listOf(typed);
    default:
      return listOf(typed);
  }
}
