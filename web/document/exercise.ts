import * as v from "valibot";
import { checkShape } from "./check-shape.ts";
import { cellSchema, experimentSchema, widgetSchema } from "./experiment.ts";
import { fingerprint } from "./fingerprint.ts";
import { Problem } from "./message.ts";

export const mistakes = [
  "no-scaling",
  "wrong-scaling",
  "wrong-k",
  "no-weights",
  "sum-for-mean",
  "squared-distance",
  "training-rows",
  "mae-for-mse",
  "mse-for-mae",
  "precision-and-recall",
  "error-for-accuracy",
  "percent-for-share",
  "wrong-sign",
  "no-rate",
  "no-intercept",
  "no-discount",
  "swapped-boundaries",
  "rounding",
  "missed-option",
  "forbidden-change",
  "too-many-rows",
] as const;
export type Mistake = (typeof mistakes)[number];

/** The same in every language, or one for each. */
const text = v.union([v.string(), v.record(v.string(), v.string())]);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const atLeast = <Item extends v.GenericSchema>(least: number, item: Item) => v.pipe(v.array(item), v.minLength(least));
const bound = v.optional(v.number());

const common = {
  $schema: v.optional(v.string()),
  version: v.literal(1),
  id: v.string(),
  prompt: text,
  hints: v.optional(v.array(text)),
  /** Shown once it is solved or given up. */
  explanation: v.optional(text),
  points: v.optional(v.pipe(v.number(), v.minValue(0))),
  attempts: v.optional(v.pipe(count, v.minValue(1))),
  code: v.optional(v.string()),
  experiment: v.optional(experimentSchema),
  /** Attributes for the experiment's widget. */
  widget: v.optional(widgetSchema),
  /** Whether the widget shows the model's answers from the start. */
  live: v.optional(v.boolean()),
  variants: v.optional(
    v.array(
      v.strictObject({ at: v.string(), from: bound, to: bound, step: bound, oneOf: v.optional(v.array(v.unknown())) }),
    ),
  ),
  catches: v.optional(v.array(v.picklist(mistakes))),
  decimals: v.optional(count),
  tolerance: bound,
};

const kind = <Name extends string, Entries extends v.ObjectEntries>(name: Name, entries: Entries) =>
  v.strictObject({ ...(common as Omit<typeof common, keyof Entries>), kind: v.literal(name), ...entries });

export const exerciseSchema = v.variant("kind", [
  kind("value", { ask: v.optional(v.string()), answer: v.optional(v.union([v.number(), v.string()])) }),
  kind("rows", { ask: v.string(), hypothesis: v.optional(v.array(cellSchema)) }),
  kind("steps", { count: v.optional(count), skip: v.optional(count) }),
  kind("goal", {
    goal: atLeast(
      1,
      v.strictObject({
        ask: v.string(),
        atLeast: bound,
        atMost: bound,
        above: bound,
        below: bound,
        is: v.optional(v.unknown()),
        changes: v.optional(v.boolean()),
      }),
    ),
    may: atLeast(1, v.string()),
    mostRows: v.optional(count),
    /** One way to reach it, as values for JSON Pointers into the experiment. */
    solution: v.record(v.string(), v.unknown()),
  }),
  kind("choice", {
    options: atLeast(
      2,
      v.strictObject({
        text,
        correct: v.optional(v.boolean()),
        value: v.optional(cellSchema),
        reason: v.optional(text),
      }),
    ),
    multiple: v.optional(v.boolean()),
    ask: v.optional(v.string()),
  }),
  kind("sort", {
    groups: atLeast(2, text),
    items: atLeast(1, v.strictObject({ text, group: count, reason: v.optional(text) })),
  }),
  kind("order", { items: atLeast(2, v.strictObject({ text })) }),
  kind("blanks", {
    code: v.string(),
    blanks: atLeast(1, v.strictObject({ accept: atLeast(1, v.union([v.string(), v.number()])) })),
  }),
  kind("line", { code: v.string(), line: count }),
  kind("card", { explanation: text }),
]);

export type Exercise = v.InferOutput<typeof exerciseSchema>;
export type Kind = Exercise["kind"];
export type ExerciseOf<Name extends Kind> = Extract<Exercise, { kind: Name }>;
export type Text = v.InferOutput<typeof text>;

/** In a text, a JSON Pointer into the experiment. */
export const placeholder = /\{(\/[^{}\s]*)\}/g;
export const blankSign = "___";
export const textKeys = ["prompt", "hints", "explanation", "text", "reason", "groups"];

export function readExercise(data: unknown): Exercise {
  // An exercise that needs no experiment may have an empty one.
  const { experiment, ...rest } = (data ?? {}) as { experiment?: object };
  const exercise = checkShape(exerciseSchema, experiment && Object.keys(experiment).length === 0 ? rest : data);
  const needsExperiment =
    "ask" in exercise || exercise.variants || exercise.kind === "steps" || exercise.kind === "goal";
  if (needsExperiment && !exercise.experiment) throw new Problem("problem.missing-key", { path: "experiment" });
  if (exercise.kind === "blanks" && exercise.code.split(blankSign).length !== exercise.blanks.length + 1) {
    throw new Problem("problem.blank-count", { count: exercise.blanks.length });
  }
  return exercise;
}

export const pointsOf = ({ points, kind }: Exercise): number => points ?? (kind === "card" ? 0 : 1);

/** What decides the marks: new wording, or one more language, is no other question. */
function logicOf(exercise: object): unknown {
  const cosmetic = [...textKeys, "wording", "widget", "live", "$schema"];
  return JSON.parse(JSON.stringify(exercise, (key, value) => (cosmetic.includes(key) ? undefined : value)));
}

/** Tells one version of a question from another. Its points and attempts are no part of that. */
export const versionOf = ({ points: _, attempts: __, ...question }: Exercise): string => fingerprint(logicOf(question));

/** What release 0.1 noted as the version, in which they were. */
export const firstVersionOf = (exercise: Exercise): string => fingerprint(logicOf(exercise));

/** In the wanted language, or else in English, or else in any. */
export function textIn(written: Text, language: string): { text: string; language: string } {
  if (typeof written === "string") return { text: written, language };
  const found = [language, "en", ...Object.keys(written)].find((each) => Object.hasOwn(written, each)) ?? language;
  return { text: written[found] ?? "", language: found };
}
