import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { DocumentChecker } from "../checking/check-documents.ts";
import { readJson } from "../checking/files.ts";
import { codeOf, codeOfFile, notALanguage } from "../checking/packs.ts";
import { checkShape } from "../document/check-shape.ts";
import { Problem } from "../document/message.ts";
import { isOwnLanguage, type LanguageCode } from "../i18n/languages.ts";
import { joinedPack, localeOf, setPack } from "../i18n/packs.ts";
import {
  type CourseSettings,
  type CourseWords,
  courseFile,
  courseSchema,
  courseWordsSchema,
  packFolder,
  type Setting,
} from "./folder.ts";
import { type Lesson, LessonReader } from "./lesson.ts";
import { LinkedFiles } from "./linked-files.ts";

export interface Course extends Pick<Setting, "course" | "words" | "source" | "files"> {
  lessons: Lesson[];
  /** As a `data:` address. */
  logo: string | undefined;
  /** Whether it has all the languages of its folder. */
  isWhole: boolean;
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

/** A language's title, glossary and names, with the first language's title and glossary where it lacks them. */
async function readWords(
  folder: string,
  language: LanguageCode,
  checker: DocumentChecker,
  model?: CourseWords,
): Promise<CourseWords | undefined> {
  const file = join(folder, `${language}.json`);
  const own = await checker.at({ file }, async () => {
    const written = Object(await readJson(file, model && {}));
    const lacking = [
      ...(written.title ? [] : ["title"]),
      ...Object.keys(model?.glossary ?? {}).filter((id) => !written.glossary?.[id]),
    ];
    if (model && lacking.length > 0)
      checker.addUntranslated(
        { code: "notice.untranslated-words", args: { names: lacking.map((label) => ({ label })) } },
        { file },
      );
    return checkShape(courseWordsSchema, { title: model?.title, about: model?.about, ...written });
  });
  return (
    own && {
      ...own,
      glossary: { ...model?.glossary, ...own.glossary },
      data: { ...dataNamesIn(language), ...own.data },
    }
  );
}

/** Throws a Problem for a language that is asked for, and that the course does not have. */
function languagesToBuild({ languages }: CourseSettings, asked: string[]): LanguageCode[] {
  for (const tag of languages) if (codeOf(tag) !== tag) notALanguage(tag);
  const stray = asked.find((code) => !languages.includes(code));
  if (stray !== undefined)
    throw new Problem("problem.not-an-option", { name: "--languages", value: { label: stray }, options: languages });
  return languages.filter((language) => asked.length === 0 || asked.includes(language));
}

/** A folder whose name starts with "_" or "." is a draft. */
export async function checkAllAreListed(
  folder: string,
  { lessons }: CourseSettings,
  checker: DocumentChecker,
): Promise<void> {
  const entries = await readdir(join(folder, "lessons"), { withFileTypes: true }).catch(() => []);
  for (const { name } of entries.filter((entry) => entry.isDirectory() && !/^[._]/.test(entry.name))) {
    const isLesson = (await readdir(join(folder, "lessons", name))).some((file) => file.endsWith(".md"));
    if (isLesson && !lessons.some((listed) => listed.normalize() === name.normalize()))
      checker.add(
        { code: "problem.unlisted-lesson", args: { name: { label: name } } },
        { file: join(folder, courseFile) },
      );
  }
}

/** Reads and checks a whole course folder. It can be published only if the checker then has no faults. */
export async function prepareCourse(folder: string, checker: DocumentChecker): Promise<Course | undefined> {
  const place = { file: join(folder, courseFile) };
  const all = await checker.at(place, async () => checkShape(courseSchema, await readJson(place.file)));
  const languages = all && (await checker.at(place, () => languagesToBuild(all, checker.languages)));
  if (!all || !languages) return undefined;
  await readPacks(folder, all.languages, checker);
  Object.assign(checker, { languages, untranslated: [] });
  const [course, [source = "en"]] = [{ ...all, languages }, all.languages];
  const words: Setting["words"] = {};
  for (const language of new Set([source, ...languages])) {
    const own = await readWords(folder, language, checker, words[source]);
    if (own) words[language] = own;
  }
  const files = new LinkedFiles(folder);
  const logo = await checker.at(place, () => course.logo && files.picture(folder, course.logo));
  const lessons: Lesson[] = [];
  for (const name of course.lessons)
    lessons.push(await new LessonReader({ folder, course, words, checker, source, files }, name).read());
  return { course, words, source, files, lessons, logo, isWhole: languages.length === all.languages.length };
}
