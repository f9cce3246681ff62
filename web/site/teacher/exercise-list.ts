import { greatest } from "d3-array";
import type { HandIn, LessonExercises } from "../../document/hand-in.ts";
import { type ExerciseRecord, withCopiesNumbered } from "../../document/progress.ts";
import { isSameJson } from "../../document/same-json.ts";
import { Edition } from "../../exercises/editions.ts";
import { type Exercise, readExercise, versionOf } from "../../exercises/exercise.ts";
import { standalone } from "../../hosts/embedding.ts";

/** One exercise of one lesson, in each version that the teacher has given. */
export interface Column {
  id: string;
  copy: number | undefined;
  /** Its course and lesson, where the file says. */
  page: string | undefined;
  /** Its lesson's titles and files. */
  sources: Set<string>;
  /** The latest comes last. */
  editions: Edition[];
  latest: Exercise;
}

const hasVersion = ({ editions }: Column, logic: string): boolean =>
  editions.some((edition) => edition.hasVersion(logic));

/** The teacher's exercises. An exercise is known by its course, its lesson and its id. */
export class ExerciseList {
  readonly columns: Column[] = [];

  /** Where a file names no lesson, the same id is the same exercise only if something else agrees too. */
  #columnFor(
    exercise: Exercise,
    copy: number | undefined,
    page: string | undefined,
    sources: string[],
  ): Column | undefined {
    return this.columns.find((column) => {
      if (column.id !== exercise.id || column.copy !== copy) return false;
      if (page !== undefined && column.page !== undefined) return page === column.page;
      const hasSamePrompt = isSameJson(column.latest.prompt, exercise.prompt);
      return (
        hasVersion(column, versionOf(exercise)) || hasSamePrompt || sources.some((source) => column.sources.has(source))
      );
    });
  }

  /** Adds nothing if any of them is faulty. */
  add(lessons: LessonExercises[], file: string): void {
    const read = lessons.map(({ exercises, ...lesson }) => ({ ...lesson, exercises: exercises.map(readExercise) }));
    for (const { page, titles, exercises } of read) {
      const sources = titles.length > 0 ? titles : [file];
      const named = exercises.map((exercise) => ({ id: exercise.id, copy: undefined as number | undefined, exercise }));
      for (const { id, copy, exercise } of withCopiesNumbered(named)) {
        const known = this.#columnFor(exercise, copy, page, sources);
        const column: Column = known ?? { id, copy, page, sources: new Set(), editions: [], latest: exercise };
        if (!known) this.columns.push(column);
        column.page ??= page;
        column.latest = exercise;
        for (const source of sources) column.sources.add(source);
        column.editions.push(new Edition(exercise));
      }
    }
  }

  /** A hand-in of release 0.1 names no lesson, so its title and the versions of all its answers tell which is meant. */
  columnOf(record: ExerciseRecord, handIn: HandIn): Column | undefined {
    const answers = (column: Column, { id, logic }: ExerciseRecord): boolean =>
      column.id === id && hasVersion(column, logic);
    const fellows = (column: Column): number =>
      this.columns.filter(
        (other) => other.page === column.page && handIn.exercises.some((each) => answers(other, each)),
      ).length;
    const isOtherLesson = (column: Column): boolean =>
      record.page !== undefined && column.page !== undefined
        ? record.page !== column.page
        : !answers(column, record) &&
          !column.sources.has(handIn.page) &&
          column.page !== standalone &&
          column.page !== undefined &&
          fellows(column) === 0;
    const likeness = (column: Column): number =>
      [
        Number(column.page !== undefined && column.page === record.page),
        Number(column.sources.has(handIn.page) && column.copy === record.copy),
        Number(answers(column, record)),
        fellows(column),
        Number(column.copy === record.copy),
      ].reduce((rank, part) => 2000 * rank + part);
    const candidates = this.columns.filter((column) => column.id === record.id && !isOtherLesson(column));
    return candidates.length > 1 ? greatest(candidates, likeness) : candidates[0];
  }

  /** As short as tells it from the others. */
  nameOf(column: Column, isLessonKnown = false): string {
    const name = column.copy ? `${column.id} (${column.copy})` : column.id;
    if (isLessonKnown) return name;
    const placeOf = ({ page, sources }: Column): string => (page === standalone ? "" : (page ?? [...sources][0] ?? ""));
    const isNeeded = this.columns.some(
      (other) => other !== column && (column.page === undefined ? other.id === column.id : other.page !== column.page),
    );
    const hasOneCourse = new Set(this.columns.map(({ page }) => page?.split("/")[0])).size === 1;
    const place = hasOneCourse && column.page ? placeOf(column).replace(/^[^/]*\//, "") : placeOf(column);
    return isNeeded && place !== "" ? `${place}/${name}` : name;
  }
}

/** An exercise's lesson, by its first title. Exercises that were published alone are one lesson, with no title. */
export const lessonOf = ({ page, sources }: Column): string => (page === standalone ? "" : ([...sources][0] ?? ""));
