import * as v from "valibot";
import { fingerprint } from "./fingerprint.ts";
import { isSameJson } from "./same-json.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

/** An answer as it was given. How its numbers are read depends on the language. */
const attemptSchema = v.strictObject({
  seed: count,
  answer: v.unknown(),
  language: v.string(),
  /** Where a language pack set another one than the language has without it. */
  decimalMark: v.optional(v.picklist([".", ","])),
  score: v.number(),
  /** The version of the exercise that it answers. */
  logic: v.optional(v.string()),
  /** A mark of each option's or item's text, in the order that they had. */
  arrangement: v.optional(v.string()),
  /** What the learner was asked to round to, where that was neither stated in the exercise nor today's default. */
  decimals: v.optional(v.literal(2)),
});

export const progressSchema = v.strictObject({
  seed: count,
  draft: v.optional(v.unknown()),
  /** The best attempt and the latest ones, oldest first. */
  attempts: v.pipe(v.array(attemptSchema), v.maxLength(100)),
  /** On this variant of this version, and in all. */
  tries: count,
  allTries: count,
  hints: count,
  revealed: v.boolean(),
  /** A mark of each variant whose solution has been shown. */
  seen: v.optional(v.array(v.string())),
  /** The learner has started again, so the solution is out of sight. */
  practising: v.optional(v.boolean()),
  changedAt: v.optional(v.number()),
  /** Nothing from before this time counts, whichever tab still holds it. */
  clearedAt: v.optional(v.number()),
});

/** All that there is to save of a learner's work on one exercise. */
export const recordSchema = v.strictObject({
  id: v.string(),
  /** From 2 on, where a page has the same id more than once. */
  copy: v.optional(count),
  /** The course and lesson, in a hand-in. */
  page: v.optional(v.string()),
  /** The version of the exercise that the learner last had. */
  logic: v.string(),
  progress: progressSchema,
});

export type Attempt = v.InferOutput<typeof attemptSchema>;
export type Progress = v.InferOutput<typeof progressSchema>;
export type ExerciseRecord = v.InferOutput<typeof recordSchema>;
export type ExerciseName = Pick<ExerciseRecord, "id" | "copy">;

const mostKept = 12;

export const hasSameName = (a: ExerciseName, b: ExerciseName): boolean => a.id === b.id && a.copy === b.copy;

/** Numbers each later one with an id that is taken on its page. */
export function withCopiesNumbered<Item extends Pick<ExerciseRecord, "id" | "copy" | "page">>(items: Item[]): Item[] {
  const counts = new Map<string, number>();
  return items.map((item) => {
    const name = JSON.stringify([item.page, item.id]);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const copy = item.copy ?? counts.get(name) ?? 1;
    return copy > 1 ? { ...item, copy } : item;
  });
}

/** Release 0.1 noted no time and no attempt's version, and asked for two decimals whatever the answer's size. */
export function migrated(record: ExerciseRecord, savedAt = 1): ExerciseRecord {
  const { logic, progress } = record;
  const attempts = progress.attempts.map(
    (attempt): Attempt => (attempt.logic ? attempt : { ...attempt, logic, decimals: 2 }),
  );
  const isTouched = progress.allTries > 0 || progress.draft !== undefined || progress.hints > 0;
  return { ...record, progress: { changedAt: isTouched ? savedAt : 0, ...progress, attempts } };
}

export const recordsSchema = v.pipe(
  v.array(recordSchema),
  v.maxLength(1000),
  v.transform((records) => withCopiesNumbered(records.map((record) => migrated(record)))),
);

export function freshProgress(earlier?: Progress): Progress {
  return {
    seed: Math.floor(Math.random() * 2 ** 31),
    attempts: earlier?.attempts ?? [],
    tries: 0,
    allTries: earlier?.allTries ?? 0,
    hints: 0,
    revealed: false,
    changedAt: 0,
    clearedAt: earlier?.clearedAt,
    seen: earlier?.seen,
  };
}

export const bestScore = ({ attempts }: Progress): number => Math.max(0, ...attempts.map(({ score }) => score));

/** The attempts at the variant and the version that the learner has now. */
export const presentAttempts = ({ logic, progress }: ExerciseRecord): Attempt[] =>
  progress.attempts.filter((attempt) => attempt.seed === progress.seed && attempt.logic === logic);

/** Drops all attempts but the best and the last few. */
export function trimmed(progress: Progress, kept = mostKept): Progress {
  const best = progress.attempts.findLast(({ score }) => score === bestScore(progress));
  return {
    ...progress,
    attempts: progress.attempts.filter((attempt, index, all) => attempt === best || index >= all.length - kept),
  };
}

export const withAttempt = (progress: Progress, attempt: Attempt): Progress =>
  trimmed({
    ...progress,
    attempts: [...progress.attempts, attempt],
    tries: progress.tries + 1,
    allTries: progress.allTries + 1,
  });

const standInFor = (answer: unknown): object => ({ leftOut: fingerprint(answer) });

/** Whether only its score was kept, for want of room. */
export const isLeftOut = ({ answer }: Attempt): boolean => typeof Object(answer).leftOut === "string";

export const standsInFor = (short: Attempt, whole: Attempt): boolean =>
  isLeftOut(short) && isSameJson(short.answer, standInFor(whole.answer));

export const withoutLongAnswers = (progress: Progress, longest: number): Progress => ({
  ...progress,
  draft: undefined,
  attempts: progress.attempts.map((attempt) =>
    JSON.stringify(attempt.answer).length > longest ? { ...attempt, answer: standInFor(attempt.answer) } : attempt,
  ),
});
