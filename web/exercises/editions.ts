import { fingerprint } from "../document/fingerprint.ts";
import type { Attempt } from "../document/progress.ts";
import { lookOf } from "../i18n/look-alikes.ts";
import { type Text, textIn } from "./common.ts";
import { type Exercise, firstVersionOf, kindOf, versionOf } from "./exercise.ts";

// Words are no part of a version, so a version does not show that options or items have changed places. An answer that
// picks them by place therefore notes a short mark of each text.

const movedSign = "~";

export function arrangementOf(exercise: Exercise, language: string): string | undefined {
  const markOf = (text: Text): string => fingerprint(lookOf(textIn(text, language).text).toLowerCase()).slice(-3);
  return kindOf(exercise).pickedTexts?.(exercise).map(markOf).join(" ") || undefined;
}

/** An exercise as its author has it at one time. */
export class Edition {
  readonly exercise: Exercise;
  readonly version: string;
  readonly #firstVersion: string;

  constructor(exercise: Exercise) {
    this.exercise = exercise;
    this.version = versionOf(exercise);
    this.#firstVersion = firstVersionOf(exercise);
  }

  hasVersion(logic = ""): boolean {
    return [this.version, this.#firstVersion].includes(logic.replace(movedSign, ""));
  }

  /** Whether this is the question that the attempt answers. */
  isAnsweredBy({ logic = "", arrangement, language }: Attempt): boolean {
    const [then, now] = [arrangement?.split(" ") ?? [], arrangementOf(this.exercise, language)?.split(" ") ?? []];
    const hasMoved = then.some((mark, place) => mark !== now[place] && now.includes(mark));
    // In another language's page the marks say nothing, so what has been found out stands.
    const isComparable = then.some((mark) => now.includes(mark));
    return this.hasVersion(logic) && (isComparable ? !hasMoved : !logic.endsWith(movedSign));
  }

  /** The attempt, with this edition's version if it answers that, and with another if it does not. */
  named(attempt: Attempt): Attempt {
    if (!this.hasVersion(attempt.logic)) return attempt;
    return { ...attempt, logic: this.version + (this.isAnsweredBy(attempt) ? "" : movedSign) };
  }
}
