import * as v from "valibot";
import type { DocumentChecker } from "../checking/check-documents.ts";
import { digitStyles, type LanguageCode } from "../i18n/languages.ts";
import type { LinkedFiles } from "./linked-files.ts";

// The files of a course folder, as docs/courses.md describes them.

export const courseFile = "course.json";
export const packFolder = "languages";
export const lessonFile = "lesson.json";

/** In any script, with no ASCII signs but the space, "-" and "_". */
const name = v.pipe(v.string(), v.regex(/^[ \w\u00a0-\uffff-]+$/));
const colour = v.pipe(v.string(), v.regex(/^#([\da-fA-F]{3}){1,2}$/));
const texts = v.record(v.string(), v.string());
const loose = v.record(v.string(), v.unknown());

export const courseSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  /** Learners' progress is saved under it. */
  id: name,
  languages: v.pipe(v.array(v.string()), v.minLength(1)),
  lessons: v.pipe(v.array(name), v.minLength(1)),
  digits: v.optional(v.picklist(digitStyles)),
  /** A picture in the course's folder. */
  logo: v.optional(v.string()),
  colours: v.optional(v.strictObject({ accent: v.optional(colour), header: v.optional(colour) })),
});

/** `<language>.json` beside course.json. */
export const courseWordsSchema = v.strictObject({
  title: v.string(),
  about: v.optional(v.string(), ""),
  glossary: v.optional(v.record(v.string(), v.strictTuple([v.string(), v.string()])), {}),
  /** What to show for columns' names and labels. */
  data: v.optional(texts, {}),
});

export const lessonSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  experiments: v.optional(v.record(name, loose), {}),
  exercises: v.optional(v.record(name, loose), {}),
  programs: v.optional(
    v.record(
      v.string(),
      v.strictObject({
        output: v.optional(v.array(v.string())),
        follows: v.optional(v.string()),
        steps: v.optional(texts),
      }),
    ),
    {},
  ),
});

/** `<language>.json` in a lesson's folder: each exercise's words, shaped as in the exercise. */
export const lessonWordsSchema = v.record(v.string(), loose);

export type CourseSettings = v.InferOutput<typeof courseSchema>;
export type CourseWords = v.InferOutput<typeof courseWordsSchema>;
export type LessonSettings = v.InferOutput<typeof lessonSchema>;

/** What all the lessons of a course share. */
export interface Setting {
  folder: string;
  course: CourseSettings;
  words: Record<LanguageCode, CourseWords>;
  checker: DocumentChecker;
  /** The course's first language, which the others fall back to. It need not be among those that are built. */
  source: LanguageCode;
  files: LinkedFiles;
}

/** A lesson may have the name of one of the site's own pages, in any letter case. */
export const fileOf = (name: string): string =>
  /^(index|glossary)$/i.test(name) ? `${name}.lesson.html` : `${name}.html`;

export const hrefOf = (name: string): string => encodeURIComponent(fileOf(name));
