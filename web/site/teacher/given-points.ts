import * as v from "valibot";
import { checkShape } from "../../document/check-shape.ts";
import { fingerprint } from "../../document/fingerprint.ts";
import { Autosave } from "../../elements/autosave.ts";
import { teacherPointsOf } from "../../exercises/exercise.ts";
import { caselessKey } from "../../i18n/look-alikes.ts";
import type { Column } from "./exercise-list.ts";
import type { Learner } from "./learners.ts";
import type { Mark } from "./marking.ts";

const pointsSchema = v.record(v.string(), v.number());

const wordsOf = ({ texts = [] }: Mark): string[] =>
  texts.flatMap(({ text, isCode }) => (isCode || !text.trim() ? [] : text));

/** The points that the teacher has given for written answers, kept in the browser. They go with the very words. */
export class GivenPoints {
  readonly autosave: Autosave;
  #all: Record<string, number> = {};

  constructor(redraw: () => void) {
    const restore = (work: unknown): void => {
      this.#all = checkShape(pointsSchema, work);
    };
    this.autosave = new Autosave(
      document.body,
      "points",
      { work: () => this.#all, restore, redraw, followsOtherTabs: true },
      "given points",
    );
    this.autosave.load();
  }

  #keyOf({ name }: Learner, { id }: Column, mark: Mark): string {
    return fingerprint([caselessKey(name), id, wordsOf(mark)]);
  }

  isAwaited(column: Column, mark: Mark): boolean {
    return teacherPointsOf(column.latest) > 0 && wordsOf(mark).length > 0;
  }

  /** None while there are words to read that have no points yet. */
  of(learner: Learner, column: Column, mark: Mark): number | undefined {
    if (!this.isAwaited(column, mark)) return 0;
    const given = this.#all[this.#keyOf(learner, column, mark)];
    return given && Math.min(given, teacherPointsOf(column.latest));
  }

  clear(): void {
    this.#all = {};
    this.autosave.changed();
  }

  give(learner: Learner, column: Column, mark: Mark, points: number | undefined): void {
    const key = this.#keyOf(learner, column, mark);
    if (points === undefined) delete this.#all[key];
    else this.#all[key] = Math.max(0, points);
    this.autosave.changed();
  }
}
