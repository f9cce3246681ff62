import * as v from "valibot";
import { checkShape } from "./check-shape.ts";
import { recordsSchema } from "./progress.ts";

export const handInSchema = v.strictObject({
  version: v.literal(1),
  kind: v.literal("hand-in"),
  name: v.string(),
  /** The student number, in Latin digits. */
  number: v.optional(v.string()),
  /** The page's title. */
  page: v.string(),
  savedAt: v.string(),
  exercises: recordsSchema,
});

export type HandIn = v.InferOutput<typeof handInSchema>;

export const readHandIn = (data: unknown): HandIn => checkShape(handInSchema, data);

/** A course's exercises for the teacher's page, by lesson. `page` is as in `data-page`, with a title for each language. */
export const lessonSchema = v.strictObject({
  page: v.optional(v.string()),
  titles: v.array(v.string()),
  exercises: v.array(v.unknown()),
});
const lessonsSchema = v.strictObject({
  version: v.literal(1),
  kind: v.literal("lessons"),
  lessons: v.array(lessonSchema),
});

export type LessonExercises = v.InferOutput<typeof lessonsSchema>["lessons"][number];

/** A JSON file holds one document, a list of them, or a course's lessons. */
export const lessonsIn = (data: unknown): LessonExercises[] =>
  Object(data).kind === "lessons"
    ? checkShape(lessonsSchema, data).lessons
    : [{ titles: [], exercises: [data].flat() }];
