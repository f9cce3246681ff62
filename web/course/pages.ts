import { escapeHtml, pageHtml } from "../hosts/embedding.ts";
import { packHtml } from "../hosts/pack-html.ts";
import type { LanguageCode } from "../i18n/languages.ts";
import { localeOf } from "../i18n/packs.ts";
import { siteText } from "../i18n/site-words.ts";
import { Words } from "../i18n/words.ts";
import { colourStyles } from "./colours.ts";
import { hrefOf } from "./folder.ts";
import type { Lesson, PageBlock } from "./lesson.ts";
import type { Course } from "./prepare.ts";

/** How a page gets its script and styles, and whether there are other pages to link to. */
export interface Packaging {
  head: string;
  isAlone: boolean;
  /** Whether it is to run in a course system. */
  isScorm?: boolean;
}

export const pageOf = ({ course }: Course, { name }: Lesson): string => `${course.id}/${name}`;

export const pictureOf = ({ name }: Lesson): string => `${name}.picture.svg`;

const nameOf = (language: LanguageCode): string => escapeHtml(localeOf(language).language.name);
const directionOf = (language: LanguageCode): string => localeOf(language).language.direction;
const inLanguage = (language: LanguageCode): string => `lang="${language}" dir="${directionOf(language)}"`;
const titleOf = ({ words }: Course, language: LanguageCode): string => words[language]?.title ?? "";
const say = (language: LanguageCode, key: string): string => escapeHtml(siteText(language, key));

const logoOf = ({ logo }: Course): string => (logo ? `<img class="logo" src="${logo}" alt="">` : "");
const ownStyles = ({ course }: Course): string => (course.colours ? `<style>${colourStyles(course)}</style>` : "");

function shell(
  course: Course,
  language: LanguageCode,
  file: string,
  title: string,
  body: string,
  { head, isAlone, isScorm }: Packaging,
): string {
  const links = course.course.languages.map((other) => {
    const current = other === language ? ' aria-current="page"' : "";
    return `<a href="../${other}/${file}" hreflang="${other}" ${inLanguage(other)}${current}>${nameOf(other)}</a>`;
  });
  const name = escapeHtml(titleOf(course, language));
  const licences = isAlone ? "" : `<a href="../licences.txt">${say(language, "course.licences")}</a>`;
  const glossary = `<a href="glossary.html">${say(language, "course.glossary")}</a>`;
  const languages = `<nav aria-label="${say(language, "site.language")}">${links.length > 1 ? links.join("") : ""}</nav>`;
  const header = isAlone
    ? `<b class="brand">${name}</b>`
    : `<a class="brand" href="index.html">${name}</a>${glossary}${languages}`;
  const privacy = say(language, isScorm ? "course.sent" : "site.private");
  return pageHtml({
    language,
    direction: directionOf(language),
    title,
    head: head + ownStyles(course),
    body: `<header>${logoOf(course)}${header}</header>\n${body}\n<footer>${privacy} ${licences}</footer>`,
  });
}

function definitions({ words }: Course, { texts }: Lesson, language: LanguageCode): string {
  return [...(texts[language]?.terms ?? [])]
    .map((id) => {
      const [term = "", definition = ""] = words[language]?.glossary[id] ?? [];
      const attributes = `id="term-${language}-${escapeHtml(id)}" aria-label="${escapeHtml(term)}" ${inLanguage(language)}`;
      return `<aside popover ${attributes}><b>${escapeHtml(term)}</b><p>${escapeHtml(definition)}</p></aside>`;
    })
    .join("\n");
}

/** By their places in the first language. A paragraph with no twin there goes with the prose before it. */
function byTwin(all: PageBlock[]): { blocks: string[]; questions: unknown[] } {
  const found = { blocks: [] as string[], questions: [] as unknown[] };
  let last = 0;
  for (const { html, isLive, isFallback, question, twin } of all) {
    if (twin !== undefined) found.questions[twin] = question;
    if (isLive || isFallback) continue;
    last = twin ?? last;
    found.blocks[last] = (found.blocks[last] ?? "") + html;
  }
  return found;
}

/** A lesson's prose in every language, as a script, since a page that was opened from a file cannot fetch. */
export function proseScript(course: Course, lesson: Lesson): string {
  const prose = course.course.languages.map((language) => [
    language,
    {
      direction: directionOf(language),
      ...byTwin(lesson.texts[language]?.blocks ?? []),
      definitions: definitions(course, lesson, language),
    },
  ]);
  return `globalThis.plainfitProse = ${JSON.stringify(Object.fromEntries(prose))};`;
}

const fewestListed = 3;

/** The lesson's blocks, with a list of its sections after the first. */
function blocksHtml(blocks: PageBlock[], language: LanguageCode, source: LanguageCode): string {
  const links = blocks.flatMap(({ html }, place) =>
    html.startsWith("<h2") ? [`<li><a href="#section-${place}">${html.replace(/<[^>]*>/g, "").trim()}</a></li>`] : [],
  );
  const title = say(language, "course.contents");
  const contents =
    links.length < fewestListed
      ? ""
      : `<details class="sections"><summary>${title}</summary><nav aria-label="${title}"><ol>${links.join("")}</ol></nav></details>`;
  const note = blocks.some(({ isFallback, isLive }) => isFallback && !isLive)
    ? `<p class="untranslated">${say(language, "course.untranslated")}</p>`
    : "";
  const drawn = blocks.map(({ html, isLive, isFallback, twin }, place) => {
    const content = `<div${isFallback && !isLive ? ` ${inLanguage(source)}` : ""}>${html}</div>`;
    const twinned = twin === undefined ? "" : ` data-twin="${twin}"`;
    const block = `<div class="block ${isLive ? "live" : "prose"}" id="section-${place}"${twinned}>${content}</div>`;
    return place === 0 ? block + note + contents : block;
  });
  return drawn.join("\n");
}

export function lessonPage(course: Course, lesson: Lesson, language: LanguageCode, packaging: Packaging): string {
  const { digits, languages: all } = course.course;
  const { title = "", blocks = [] } = lesson.texts[language] ?? {};
  const others = all
    .filter((other) => other !== language)
    .map((other) => `<option value="${other}" lang="${other}">${nameOf(other)}</option>`);
  const prose = `../${encodeURIComponent(lesson.name)}.prose.js`;
  const select = `<select data-prose="${prose}"><option value="">—</option>${others.join("")}</select>`;
  const unseenScore = packaging.isScorm ? '<plainfit-score style="display: none"></plainfit-score>' : "";
  const beside = others.length > 0 ? `<label class="beside">${say(language, "course.beside")} ${select}</label>` : "";
  const neighbour = (shift: number, key: string): string => {
    const other = course.lessons[course.lessons.indexOf(lesson) + shift];
    return other && !packaging.isAlone
      ? `<a href="${hrefOf(other.name)}"><small>${say(language, key)}</small>${escapeHtml(other.texts[language]?.title ?? "")}</a>`
      : "<span></span>";
  };
  const body = `${packHtml(language)}<main class="lesson" data-page="${pageOf(course, lesson)}"${digits ? ` data-digits="${digits}"` : ""}>${beside}
${blocksHtml(blocks, language, course.source)}
${lesson.exercises.length > 0 ? "<plainfit-score></plainfit-score>" : unseenScore}
${definitions(course, lesson, language)}
<div class="onward">${neighbour(-1, "course.previous")}${neighbour(1, "course.next")}</div>
</main>`;
  return shell(course, language, hrefOf(lesson.name), title, body, packaging);
}

export function contentsPage(course: Course, language: LanguageCode, packaging: Packaging): string {
  const words = new Words({ language, digits: course.course.digits });
  const items = course.lessons.map((lesson, place) => {
    const picture = lesson.picture
      ? `<img src="../${encodeURIComponent(pictureOf(lesson))}" alt="" width="120" height="80">`
      : "";
    const title = `${words.number(place + 1)}. ${lesson.texts[language]?.title ?? ""}`;
    const label = say(language, "course.progress");
    const progress = `<progress hidden data-page="${pageOf(course, lesson)}" aria-label="${label}"></progress>`;
    return `<li><a href="${hrefOf(lesson.name)}">${picture}<b>${escapeHtml(title)}</b>${progress}</a></li>`;
  });
  const score = `<plainfit-score course="${course.course.id}" data-digits="${course.course.digits ?? ""}"></plainfit-score>`;
  const forTeachers = [
    `<a href="../teacher.html?lang=${language}">${say(language, "teacher.title")}</a>`,
    `<a href="../exercises.json" download>${say(language, "course.exercises")}</a>`,
  ];
  const body = `<main><h1>${escapeHtml(titleOf(course, language))}</h1>
<p>${escapeHtml(course.words[language]?.about ?? "")}</p><ol class="cards contents">${items.join("\n")}</ol>
${course.lessons.some(({ exercises }) => exercises.length > 0) ? packHtml(language) + score : ""}
<details class="teachers"><summary>${say(language, "course.teachers")}</summary>
<p>${forTeachers.join(" · ")}</p></details></main>`;
  return shell(course, language, "index.html", titleOf(course, language), body, packaging);
}

export function glossaryPage(course: Course, language: LanguageCode, packaging: Packaging): string {
  const entries = Object.entries(course.words[language]?.glossary ?? {}).sort(([, a], [, b]) =>
    a[0].localeCompare(b[0], language),
  );
  const items = entries.map(([id, [term, definition]]) => {
    const others = course.course.languages.flatMap((other) => {
      const [name] = other === language ? [] : (course.words[other]?.glossary[id] ?? []);
      return name ? [`<span><small>${other}</small> <bdi lang="${other}">${escapeHtml(name)}</bdi></span>`] : [];
    });
    return `<dt>${escapeHtml(term)}</dt><dd>${escapeHtml(definition)}<p class="across">${others.join("")}</p></dd>`;
  });
  const title = siteText(language, "course.glossary");
  return shell(
    course,
    language,
    "glossary.html",
    title,
    `<main><h1>${escapeHtml(title)}</h1><dl>${items.join("\n")}</dl></main>`,
    packaging,
  );
}

export function frontPage(course: Course, head: string): string {
  const [first = "en"] = course.course.languages;
  const items = course.course.languages.map(
    (language) =>
      `<li ${inLanguage(language)}><a href="${language}/index.html">${escapeHtml(titleOf(course, language))}</a><small>${nameOf(language)}</small></li>`,
  );
  const title = titleOf(course, first);
  return pageHtml({
    language: first,
    direction: directionOf(first),
    title,
    head: head + ownStyles(course),
    body: `<main>${logoOf(course)}<h1>${escapeHtml(title)}</h1><ul class="languages">${items.join("\n")}</ul></main>`,
  });
}
