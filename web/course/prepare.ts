import { join } from "node:path";
import type * as v from "valibot";
import type { DocumentChecker } from "../checking/check-documents.ts";
import { readJson } from "../checking/files.ts";
import { checkShape } from "../document/check-shape.ts";
import { courseFile, courseSchema, courseWordsSchema, type Setting } from "./folder.ts";
import { type Lesson, LessonReader } from "./lesson.ts";

export interface Course extends Pick<Setting, "course" | "words"> {
  lessons: Lesson[];
}

/** Reads and checks a whole course folder. It can be published only if the checker then has no faults. */
export async function prepareCourse(folder: string, checker: DocumentChecker): Promise<Course | undefined> {
  const read = <Schema extends v.GenericSchema>(
    name: string,
    schema: Schema,
  ): Promise<v.InferOutput<Schema> | undefined> =>
    checker.at({ file: join(folder, name) }, async () => checkShape(schema, await readJson(join(folder, name))));
  const course = await read(courseFile, courseSchema);
  if (!course) return undefined;
  if (checker.languages.length > 0)
    course.languages = course.languages.filter((language) => checker.languages.includes(language));
  checker.languages = course.languages;
  const words: Setting["words"] = {};
  for (const language of course.languages) {
    const own = await read(`${language}.json`, courseWordsSchema);
    if (own) words[language] = own;
  }
  const lessons: Lesson[] = [];
  for (const name of course.lessons)
    lessons.push(await new LessonReader({ folder, course, words, checker }, name).read());
  return { course, words, lessons };
}
