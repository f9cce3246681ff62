import * as v from "valibot";
import { checkShape } from "./check-shape.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

/** An answer as it was given. How its numbers are read depends on the language. */
const attemptSchema = v.strictObject({ seed: count, answer: v.unknown(), language: v.string(), score: v.number() });

/** All that there is to save of a learner's work on one exercise. */
export const progressSchema = v.strictObject({
  seed: count,
  draft: v.optional(v.unknown()),
  /** The best attempt and the latest ones, oldest first. */
  attempts: v.pipe(v.array(attemptSchema), v.maxLength(100)),
  /** On this variant, and in all. */
  tries: count,
  allTries: count,
  hints: count,
  revealed: v.boolean(),
});

const handInSchema = v.strictObject({
  version: v.literal(1),
  kind: v.literal("hand-in"),
  name: v.string(),
  page: v.string(),
  savedAt: v.string(),
  /** `logic` is the fingerprint of the exercise that the learner had. */
  exercises: v.pipe(
    v.array(v.strictObject({ id: v.string(), logic: v.string(), progress: progressSchema })),
    v.maxLength(1000),
  ),
});

export type Attempt = v.InferOutput<typeof attemptSchema>;
export type Progress = v.InferOutput<typeof progressSchema>;
export type HandIn = v.InferOutput<typeof handInSchema>;

const mostKept = 12;

export const readProgress = (data: unknown): Progress => checkShape(progressSchema, data);
export const readHandIn = (data: unknown): HandIn => checkShape(handInSchema, data);

export function freshProgress(earlier?: Progress): Progress {
  const seed = Math.floor(Math.random() * 2 ** 31);
  return {
    seed,
    attempts: earlier?.attempts ?? [],
    tries: 0,
    allTries: earlier?.allTries ?? 0,
    hints: 0,
    revealed: false,
  };
}

export const bestScore = ({ attempts }: Progress): number => Math.max(0, ...attempts.map(({ score }) => score));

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
