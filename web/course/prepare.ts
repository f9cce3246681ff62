import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type * as v from "valibot";
import type { DocumentChecker } from "../checking/check-documents.ts";
import { readJson } from "../checking/files.ts";
import { codeOf, codeOfFile, notALanguage } from "../checking/packs.ts";
import { checkShape } from "../document/check-shape.ts";
import { isOwnLanguage, type LanguageCode } from "../i18n/languages.ts";
import { joinedPack, localeOf, setPack } from "../i18n/packs.ts";
import { courseFile, courseSchema, courseWordsSchema, packFolder, type Setting } from "./folder.ts";
import { type Lesson, LessonReader } from "./lesson.ts";

export interface Course extends Pick<Setting, "course" | "words"> {
  lessons: Lesson[];
}

/** Puts the course's packs in force. A language that is not ours and has none is written as the system knows it. */
async function readPacks(folder: string, languages: LanguageCode[], checker: DocumentChecker): Promise<void> {
  const names = await readdir(join(folder, packFolder)).catch(() => []);
  for (const name of names.filter((each) => /^[^.].*\.json$/i.test(each))) {
    const file = join(folder, packFolder, name);
    const code = await checker.at({ file }, () => codeOfFile(file));
    const pack = await checker.checkPack(() => readJson(file), { file });
    if (code && pack) setPack(file, { code, pack });
  }
  for (const code of languages.filter((each) => !isOwnLanguage(each) && localeOf(each).packs.length === 0))
    setPack(code, { code, pack: joinedPack(code) });
}

/** What a pack calls the gallery's columns and labels. */
const dataNamesIn = (language: LanguageCode): Record<string, string> =>
  Object.fromEntries(
    Object.entries(joinedPack(language).messages).flatMap(([key, text]) =>
      key.startsWith("data.") && key !== `data.${text}` ? [[key.slice("data.".length), text]] : [],
    ),
  );

/** Reads and checks a whole course folder. It can be published only if the checker then has no faults. */
export async function prepareCourse(folder: string, checker: DocumentChecker): Promise<Course | undefined> {
  const read = <Schema extends v.GenericSchema>(
    name: string,
    schema: Schema,
  ): Promise<v.InferOutput<Schema> | undefined> =>
    checker.at({ file: join(folder, name) }, async () => checkShape(schema, await readJson(join(folder, name))));
  const course = await read(courseFile, courseSchema);
  const checkCodes = (tags: string[]): boolean => tags.every((tag) => codeOf(tag) === tag || notALanguage(tag));
  if (!course || !(await checker.at({ file: join(folder, courseFile) }, () => checkCodes(course.languages))))
    return undefined;
  await readPacks(folder, course.languages, checker);
  if (checker.languages.length > 0)
    course.languages = course.languages.filter((language) => checker.languages.includes(language));
  checker.languages = course.languages;
  const words: Setting["words"] = {};
  for (const language of course.languages) {
    const own = await read(`${language}.json`, courseWordsSchema);
    if (own) words[language] = { ...own, data: { ...dataNamesIn(language), ...own.data } };
  }
  const lessons: Lesson[] = [];
  for (const name of course.lessons)
    lessons.push(await new LessonReader({ folder, course, words, checker }, name).read());
  return { course, words, lessons };
}
