import * as v from "valibot";
import type { exerciseKinds } from "#generated/rules.ts";
import { checkShape } from "../document/check-shape.ts";
import { fingerprint } from "../document/fingerprint.ts";
import { Problem } from "../document/message.ts";
import { textKeys } from "./common.ts";
import type { Kind } from "./kind.ts";
import { blanks } from "./kinds/blanks.ts";
import { card } from "./kinds/card.ts";
import { choice } from "./kinds/choice.ts";
import { goal } from "./kinds/goal.ts";
import { line } from "./kinds/line.ts";
import { order } from "./kinds/order.ts";
import { rows } from "./kinds/rows.ts";
import { sort } from "./kinds/sort.ts";
import { steps } from "./kinds/steps.ts";
import { value } from "./kinds/value.ts";

const kinds = { value, rows, steps, goal, choice, sort, order, blanks, line, card } satisfies Record<
  (typeof exerciseKinds)[number],
  unknown
>;

export const exerciseSchema = v.variant(
  "kind",
  Object.values(kinds).map(({ schema }) => schema),
);
export type Exercise = v.InferOutput<typeof exerciseSchema>;

export const kindOf = ({ kind }: Exercise): Kind<Exercise> => kinds[kind] as unknown as Kind<Exercise>;
export const askOf = (exercise: Exercise): string | undefined => ("ask" in exercise ? exercise.ask : undefined);
export const pointsOf = (exercise: Exercise): number => exercise.points ?? kindOf(exercise).points ?? 1;

export function readExercise(data: unknown): Exercise {
  // An exercise that needs no experiment may have an empty one.
  const { experiment, ...rest } = (data ?? {}) as { experiment?: object };
  const exercise = checkShape(exerciseSchema, experiment && Object.keys(experiment).length === 0 ? rest : data);
  const kind = kindOf(exercise);
  const needsExperiment = askOf(exercise) !== undefined || exercise.variants || kind.needsExperiment;
  if (needsExperiment && !exercise.experiment) throw new Problem("problem.missing-key", { path: "experiment" });
  kind.check?.(exercise);
  return exercise;
}

/** What decides the marks: new wording, or one more language, is no other question. */
function logicOf(exercise: object): unknown {
  const cosmetic = [...textKeys, "wording", "widget", "live", "$schema"];
  return JSON.parse(JSON.stringify(exercise, (key, value) => (cosmetic.includes(key) ? undefined : value)));
}

/** Tells one version of a question from another. Its points and attempts are no part of that. */
export const versionOf = ({ points: _, attempts: __, ...question }: Exercise): string => fingerprint(logicOf(question));

/** What release 0.1 noted as the version, in which they were. */
export const firstVersionOf = (exercise: Exercise): string => fingerprint(logicOf(exercise));
