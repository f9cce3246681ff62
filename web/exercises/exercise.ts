import * as v from "valibot";
import type { exerciseKinds } from "#generated/rules.ts";
import { checkShape } from "../document/check-shape.ts";
import { fingerprint } from "../document/fingerprint.ts";
import { Problem } from "../document/message.ts";
import { type Attempt, isLeftOut } from "../document/progress.ts";
import type { Posed } from "../engine/protocol.ts";
import { textKeys } from "./common.ts";
import type { Kind } from "./kind.ts";
import { sharesOf } from "./kind.ts";
import { parts, partsOf, posedPart } from "./kinds/parts.ts";
import { singleKinds } from "./kinds/singles.ts";

const kinds = { ...singleKinds, parts } satisfies Record<(typeof exerciseKinds)[number], unknown>;

export const exerciseSchema = v.variant(
  "kind",
  Object.values(kinds).map(({ schema }) => schema),
);
export type Exercise = v.InferOutput<typeof exerciseSchema>;

export const kindOf = ({ kind }: Exercise): Kind<Exercise> => kinds[kind] as unknown as Kind<Exercise>;
export const askOf = (exercise: Exercise): string | undefined =>
  "ask" in exercise ? [exercise.ask].flat()[0] : undefined;
/** Those that the page gives. */
export const pointsOf = (exercise: Exercise): number => sharesOf(kindOf(exercise), exercise).marked;

export const teacherPointsOf = (exercise: Exercise): number => sharesOf(kindOf(exercise), exercise).byTeacher;

/** Its parts, or else itself. */
export const questionsIn = (exercise: Exercise): Exercise[] =>
  exercise.kind === "parts" ? partsOf(exercise) : [exercise];

export const hasProgram = (exercise: Exercise): boolean =>
  questionsIn(exercise).some((question) => kindOf(question).runsProgram);

/** Full marks end a question, but not while a written part of it is empty. */
export const isEndedBy = (exercise: Exercise, attempt: Attempt): boolean =>
  attempt.score === 1 &&
  (isLeftOut(attempt) ||
    !kindOf(exercise)
      .forTeacher?.(attempt.answer, exercise)
      .some(({ text, isCode }) => !isCode && !text.trim()));

export const posedIn = (exercise: Exercise, posed: Posed): Posed[] =>
  exercise.kind === "parts" ? exercise.parts.map((_, part) => posedPart(posed, part)) : [posed];

export function readExercise(data: unknown): Exercise {
  // An exercise that needs no experiment may have an empty one.
  const { experiment, ...rest } = (data ?? {}) as { experiment?: object };
  const exercise = checkShape(exerciseSchema, experiment && Object.keys(experiment).length === 0 ? rest : data);
  for (const question of questionsIn(exercise)) {
    const kind = kindOf(question);
    const needsExperiment = askOf(question) !== undefined || exercise.variants || kind.needsExperiment;
    if (needsExperiment && !exercise.experiment) throw new Problem("problem.missing-key", { path: "experiment" });
    kind.check?.(question);
  }
  return exercise;
}

/** What decides the marks: new wording, or one more language, is no other question. */
function logicOf(exercise: object): unknown {
  const cosmetic = [...textKeys, "wording", "widget", "live", "starter", "$schema"];
  return JSON.parse(JSON.stringify(exercise, (key, value) => (cosmetic.includes(key) ? undefined : value)));
}

/** Tells one version of a question from another. Its points and attempts are no part of that. */
export const versionOf = ({ points: _, attempts: __, ...question }: Exercise): string => fingerprint(logicOf(question));

/** What release 0.1 noted as the version, in which they were. */
export const firstVersionOf = (exercise: Exercise): string => fingerprint(logicOf(exercise));
