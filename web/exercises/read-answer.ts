import { applyChanges, type Changes } from "../document/changes.ts";
import type { Exercise } from "../document/exercise.ts";
import type { Cell } from "../document/experiment.ts";
import { Problem } from "../document/message.ts";
import type { Posed } from "../engine/protocol.ts";
import { lookOf } from "../i18n/look-alikes.ts";
import { directionMarks } from "../i18n/read-number.ts";
import type { Words } from "../i18n/words.ts";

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

function numberOf(typed: unknown, words: Words): number {
  if (typeof typed === "number" && Number.isFinite(typed)) return typed;
  const text = textOf(typed);
  const bare = text.replace(/^[%\u066a]|[%\u066a]$/, "");
  const reading = words.read(bare);
  if (reading.kind === "number") return bare === text ? reading.value : reading.value / 100;
  if (reading.kind !== "ambiguous") throw new Problem("cell.not-a-number", { value: { label: text } });
  throw new Problem("verdict.which-number", {
    value: { label: text },
    first: reading.values[0],
    second: reading.values[1],
  });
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

/** Phones type curly quotes and true minus signs, and keyboards their own digits, where code has plain ones. */
const asCode = (text: string): string =>
  text
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u201c-\u201e]/g, '"')
    .replace(/[\u2212\u2013]/g, "-");

/** An answer as it was typed or picked, made into what the core marks. */
export function readAnswer(exercise: Exercise, posed: Posed, typed: unknown, words: Words): unknown {
  switch (exercise.kind) {
    case "value":
      if (posed.labels) return classOf(typed, posed.labels, words);
      return typeof posed.solution === "number" ? numberOf(typed, words) : asCode(textOf(typed));
    case "steps":
      return (posed.parts ?? []).map(({ fields }, part) => {
        const own = listOf(listOf(typed)[part]);
        return Array.isArray(fields[0]) ? own : fields.map((_, field) => numberOf(own[field], words));
      });
    case "blanks":
      return exercise.blanks.map(({ accept }, blank) => {
        const text = textOf(listOf(typed)[blank]);
        const isNumber =
          accept.some((each) => typeof each === "number") &&
          (words.read(text).kind !== "text" || accept.every((each) => typeof each === "number"));
        return isNumber ? numberOf(text, words) : asCode(text);
      });
    case "goal":
      return applyChanges(posed.experiment, typeof typed === "object" && typed !== null ? (typed as Changes) : {});
    case "rows":
      if (typed === undefined) throw new Unanswered();
      return listOf(typed);
    default:
      return listOf(typed);
  }
}
