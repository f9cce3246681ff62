import { readdirSync, readFileSync } from "node:fs";
import { sum } from "d3-array";
import type { LessonExercises } from "../document/hand-in.ts";
import { Problem } from "../document/message.ts";
import { escapeHtml, inertJson, singleFileHead } from "../hosts/embedding.ts";
import { partsAtFirst, partsUsed } from "../hosts/parts-used.ts";
import { scormPackage } from "../hosts/scorm-package.ts";
import type { LanguageCode } from "../i18n/languages.ts";
import { joinedPack, localeOf } from "../i18n/packs.ts";
import { playerFor } from "../markdown/media.ts";
import { fileOf, hrefOf } from "./folder.ts";
import type { Lesson } from "./lesson.ts";
import { addressOfCopy, dataAddressOf, filesFolder, hashOf } from "./linked-files.ts";
import { contentsPage, frontPage, glossaryPage, lessonPage, pageOf, pictureOf, proseScript } from "./pages.ts";
import type { Course } from "./prepare.ts";

/** Paths and their content. */
export type Files = Map<string, string | Uint8Array>;

/** The package's built files lie beside the command. */
export const shipped = (path: string): URL => new URL(path, import.meta.url);
const textOf = (path: string): string => readFileSync(shipped(path), "utf8");

export const eachPage = ({ course, lessons }: Course): [Lesson, LanguageCode][] =>
  lessons.flatMap((lesson) => course.languages.map((language): [Lesson, LanguageCode] => [lesson, language]));

/** `base` runs the others, so it comes last. */
const partsOf = ({ texts }: Lesson, language: LanguageCode, chosen: typeof partsUsed): string[] => [
  ...chosen(texts[language]?.documents ?? [], language),
  "base",
];

/** What the teacher's page marks by. */
function exercisesFile(course: Course): string {
  const lessons = course.lessons.map(
    (lesson): LessonExercises => ({
      page: pageOf(course, lesson),
      titles: Object.values(lesson.texts).map(({ title }) => title),
      exercises: lesson.exercises,
    }),
  );
  return JSON.stringify({ version: 1, kind: "lessons", lessons });
}

function teachersPage(course: Course): string {
  const packs = course.course.languages
    .filter((code) => localeOf(code).packs.length > 0)
    .map((code) => [code, joinedPack(code)]);
  const data = `<script type="application/json" id="languages">${inertJson(Object.fromEntries(packs), Number.POSITIVE_INFINITY)}</script>`;
  const own = `<script type="application/json" id="exercises">${inertJson(JSON.parse(exercisesFile(course)), Number.POSITIVE_INFINITY)}</script>`;
  return textOf("site/teacher.html").replace("</head>", () => `${data}${own}</head>`);
}

/** Pages that a build leaves alone still get the new `base`, so the parts that they use must be renewed with it. */
export function renewedParts(present: string[]): Files {
  const names = readdirSync(shipped("parts")).filter((name) => present.includes(name));
  return new Map(names.map((name) => [`parts/${name}`, textOf(`parts/${name}`)]));
}

const mostKeptBytes = 5 * 2 ** 20;

/** Every address in it is relative, so it works under any path and from a folder. */
export function siteFiles(course: Course): Files {
  const files: Files = new Map(course.files.copied);
  for (const name of readdirSync(shipped("course"))) files.set(name, readFileSync(shipped(`course/${name}`)));
  for (const name of ["teacher.js", "site.css", "icon.svg", "licences.txt"])
    files.set(name, readFileSync(shipped(`site/${name}`)));
  files.set("teacher.html", teachersPage(course));
  const parts = eachPage(course).flatMap(([lesson, language]) => partsOf(lesson, language, partsUsed));
  for (const name of new Set(parts)) files.set(`parts/${name}.js`, textOf(`parts/${name}.js`));
  // With the release in each address, a cache cannot mix two. The parts that a lesson starts with come side by side.
  const release = /"(\w+)"\]\?\?=/.exec(textOf("parts/base.js"))?.[1];
  const head = (root: string, names: string[] = []): string =>
    `<link rel="icon" href="${root}icon.svg"><link rel="stylesheet" href="${root}course.css">
${names.map((name) => `<script defer src="${root}parts/${name}.js?${release}"></script>`).join("")}<script defer src="${root}course.js"></script>`;
  const plain = { head: head("../"), isAlone: false };

  files.set("index.html", frontPage(course, head("")));
  files.set("exercises.json", exercisesFile(course));
  for (const language of course.course.languages) {
    files.set(
      `${language}/index.html`,
      contentsPage(course, language, { head: head("../", [...partsAtFirst([], language), "base"]), isAlone: false }),
    );
    files.set(`${language}/glossary.html`, glossaryPage(course, language, plain));
  }
  for (const lesson of course.lessons) {
    files.set(`${lesson.name}.prose.js`, proseScript(course, lesson));
    if (lesson.picture) files.set(pictureOf(lesson), lesson.picture);
  }
  for (const [lesson, language] of eachPage(course)) {
    files.set(
      `${language}/${fileOf(lesson.name)}`,
      lessonPage(course, lesson, language, {
        head: head("../", partsOf(lesson, language, partsAtFirst)),
        isAlone: false,
      }),
    );
  }
  const [first = "en"] = course.course.languages;
  const icons = [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }];
  files.set(
    "manifest.json",
    JSON.stringify({ name: course.words[first]?.title, start_url: "index.html", display: "standalone", icons }),
  );

  // Learners need not download the teacher's page, nor a large file or a recording that they may never open.
  const offline = [...files]
    .filter(([url]) => !/^(teacher\.|exercises\.json|offline\.js|site\.css)/.test(url))
    .filter(([url, { length }]) => !course.files.copied.has(url) || (length <= mostKeptBytes && !playerFor(url)))
    .map(([url, content]) => ({
      url: url.startsWith("parts/") ? `${url}?${release}` : url.split("/").map(encodeURIComponent).join("/"),
      revision: hashOf(content),
    }));
  return files.set(
    "offline.js",
    `globalThis.plainfitFiles = ${JSON.stringify(offline)};\n${textOf("course/offline.js")}`,
  );
}

/** The copied files that a lesson's page can show, in any of its languages. */
export function filesOf({ files }: Course, { texts }: Lesson): [path: string, content: Uint8Array][] {
  const html = Object.values(texts)
    .flatMap(({ blocks }) => blocks.map((block) => block.html))
    .join();
  return [...files.copied].filter(([path]) => html.includes(addressOfCopy(path)));
}

const mostCarriedMegabytes = 50;

function carriedScript(course: Course, lesson: Lesson): string {
  const files = filesOf(course, lesson);
  if (sum(files, ([, { length }]) => length) > mostCarriedMegabytes * 2 ** 20)
    throw new Problem("problem.too-large-to-carry", { name: { label: lesson.name }, max: mostCarriedMegabytes });
  const carried = files.map(([path, content]) => [addressOfCopy(path), dataAddressOf(path, content)]);
  return `globalThis.plainfitCarried = ${JSON.stringify(Object.fromEntries(carried))};`;
}

/** A lesson that stands alone has no other lessons to link to. In a SCORM package, its files lie beside the page. */
function standingAlone(course: Course, lesson: Lesson, isScorm: boolean): Lesson {
  const isLesson = (address: string): boolean =>
    course.lessons.some(({ name }) => address === escapeHtml(hrefOf(name)));
  const changed = (html: string): string =>
    html
      .replace(/<a href="([^"#]*)[^>]*>([\s\S]*?)<\/a>/g, (link, address, text) => (isLesson(address) ? text : link))
      .replaceAll(`="../${filesFolder}/`, isScorm ? `="${filesFolder}/` : "$&");
  const texts = Object.entries(lesson.texts).map(([language, text]) => [
    language,
    { ...text, blocks: text.blocks.map((block) => ({ ...block, html: changed(block.html) })) },
  ]);
  return { ...lesson, texts: Object.fromEntries(texts) };
}

export function selfContained(course: Course, lesson: Lesson, language: LanguageCode, isScorm = false): string {
  const alone = standingAlone(course, lesson, isScorm);
  const scripts = [
    partsOf(lesson, language, partsUsed)
      .map((name) => textOf(`parts/${name}.js`))
      .join(""),
    proseScript(course, alone),
    ...(isScorm ? [] : [carriedScript(course, lesson)]),
    textOf("course/course.js"),
  ];
  const head = singleFileHead({ styles: textOf("single-file.css"), licences: textOf("site/licences.txt"), scripts });
  return lessonPage(course, alone, language, { head, isAlone: true, isScorm });
}

export const singleFiles = (course: Course): Files =>
  new Map(
    eachPage(course).map(([lesson, language]) => [
      `${lesson.name}.${language}.html`,
      selfContained(course, lesson, language),
    ]),
  );

export const scormPackages = (course: Course): Files =>
  new Map(
    eachPage(course).map(([lesson, language]) => [
      `${lesson.name}.${language}.zip`,
      scormPackage(
        `${course.course.id}-${lesson.name}-${language}`,
        lesson.texts[language]?.title ?? "",
        selfContained(course, lesson, language, true),
        filesOf(course, lesson),
      ),
    ]),
  );
