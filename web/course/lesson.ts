import { readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import type { DocumentChecker, Place } from "../cli/check-documents.ts";
import { readJson, readText } from "../cli/files.ts";
import { checkShape } from "../document/check-shape.ts";
import type { Experiment } from "../document/experiment.ts";
import { Problem } from "../document/message.ts";
import { parseJson } from "../document/parse-json.ts";
import { elementHtml, escapeHtml } from "../hosts/embedding.ts";
import type { LanguageCode } from "../i18n/languages.ts";
import { Words } from "../i18n/words.ts";
import { siteText } from "../site/site-words.ts";
import { Experiments, inLanguage, type Resolved, withWords } from "./documents.ts";
import { figureIn, figurePattern, plainFigure, wordedFigure } from "./figures.ts";
import {
  type CourseSettings,
  type CourseWords,
  type LessonSettings,
  lessonFile,
  lessonSchema,
  lessonWordsSchema,
} from "./folder.ts";
import { type Block, blocksOf, listingHtml, type References } from "./markdown.ts";

export interface LessonText {
  title: string;
  /** Prose can stand beside another language's; what is live spans both. */
  blocks: { html: string; isLive: boolean }[];
  /** The glossary entries that it uses. */
  terms: Set<string>;
}

export interface Lesson {
  name: string;
  texts: Partial<Record<LanguageCode, LessonText>>;
  exercises: object[];
  /** What each program prints, according to the core. */
  outputs: Record<string, string>;
}

export interface Setting {
  folder: string;
  course: CourseSettings;
  words: Partial<Record<LanguageCode, CourseWords>>;
  checker: DocumentChecker;
}

const imageTypes: Record<string, string> = {
  ".png": "png",
  ".jpg": "jpeg",
  ".jpeg": "jpeg",
  ".gif": "gif",
  ".webp": "webp",
  ".svg": "svg+xml",
};
const liveKinds = ["widget", "exercise", "program", "document"];
const unknown = (name: string): Problem => new Problem("problem.course-unknown", { name: { label: name } });
const compact = 1e6;

/** Reads one lesson's folder, has the core check it, and turns its text into HTML. Faults go to the checker. */
export class LessonReader {
  readonly #setting: Setting;
  readonly #folder: string;
  readonly #lesson: Lesson;
  #own: LessonSettings = { version: 1, experiments: {}, exercises: {}, programs: {} };
  readonly #experiments = new Map<string, Resolved & { facts: unknown }>();
  readonly #exercises = new Map<string, Resolved>();

  constructor(setting: Setting, name: string) {
    this.#setting = setting;
    this.#folder = join(setting.folder, "lessons", name);
    this.#lesson = { name, texts: {}, exercises: [], outputs: {} };
  }

  async read(): Promise<Lesson> {
    const { checker, course } = this.#setting;
    const file = join(this.#folder, lessonFile);
    this.#own =
      (await checker.at({ file }, async () => checkShape(lessonSchema, await readJson(file, { version: 1 })))) ??
      this.#own;
    await this.#readDocuments(file);
    let model: Block[] | undefined;
    for (const language of course.languages) {
      const source = join(this.#folder, `${language}.md`);
      const blocks = await checker.at({ file: source }, async () => blocksOf(await readText(source)));
      if (!blocks) continue;
      model ??= blocks;
      this.#compare(blocks, model, source);
      this.#lesson.texts[language] = await this.#render(blocks, language, source);
    }
    return this.#lesson;
  }

  async #readDocuments(file: string): Promise<void> {
    const { checker, course, words } = this.#setting;
    const wording = Object.fromEntries(Object.entries(words).map(([language, { data }]) => [language, data]));
    const experiments = new Experiments(checker.engine, this.#own.experiments, wording);
    const [first = "en"] = course.languages;
    for (const language of course.languages) {
      for (const id of Object.keys(this.#own.experiments)) {
        await checker.at({ file, id }, async () => {
          const resolved = await experiments.resolve(id, language);
          // Only the gallery's texts differ between languages.
          const same = this.#experiments.get(`${first} ${id}`);
          const isSame = JSON.stringify(same?.document) === JSON.stringify(resolved.document);
          if (same || language === first)
            this.#experiments.set(`${language} ${id}`, {
              ...resolved,
              facts: isSame ? same?.facts : await checker.factsOf(resolved.document),
            });
        });
      }
    }
    let worded: unknown = this.#own.exercises;
    for (const language of course.languages) {
      const path = join(this.#folder, `${language}.json`);
      await checker.at({ file: path }, async () => {
        worded = withWords(worded, checkShape(lessonWordsSchema, await readJson(path, {})), language);
      });
    }
    for (const [id, { experiment, ...fields }] of Object.entries(worded as LessonSettings["exercises"])) {
      await checker.at({ file, id }, async () => {
        const { document: { widget: _, ...settings } = {}, credit } =
          experiment === undefined ? {} : await experiments.resolve(experiment, first);
        const document = { version: 1, id, ...fields, ...(experiment !== undefined && { experiment: settings }) };
        this.#exercises.set(id, { document, credit });
        this.#lesson.exercises.push(document);
        await checker.check(document, { file }, new Set());
      });
    }
  }

  #compare(blocks: Block[], model: Block[], file: string): void {
    const outlineOf = (block: Block | undefined): string =>
      block && liveKinds.slice(0, 3).includes(block.kind) ? `::${block.kind} ${block.name}` : (block?.kind ?? "—");
    const place = [...(blocks.length > model.length ? blocks : model).keys()].find(
      (index) => outlineOf(blocks[index]) !== outlineOf(model[index]),
    );
    if (place === undefined) return;
    const args = { found: outlineOf(blocks[place]), expected: outlineOf(model[place]), other: model[place]?.line ?? 0 };
    this.#setting.checker.add(
      { code: "problem.course-blocks", args },
      { file, line: (blocks[place] ?? blocks.at(-1))?.line ?? 1 },
    );
  }

  #experiment(name: string, language: LanguageCode): Resolved & { facts: unknown } {
    const found = this.#experiments.get(`${language} ${name}`);
    if (!found) throw unknown(name);
    return found;
  }

  #references(language: LanguageCode, terms: Set<string>): References {
    const { course, words } = this.#setting;
    return {
      figure: (figure) => {
        const { facts, document } = this.#experiment(figure.experiment, language);
        const experiment = { ...document, table: { columns: [], rows: [] } } as unknown as Experiment;
        return wordedFigure(figure, facts, new Words({ language, digits: course.digits, experiment }));
      },
      term(id, shown) {
        const glossary = words[language]?.glossary ?? {};
        if (!Object.hasOwn(glossary, id)) throw unknown(id);
        terms.add(id);
        return `<button type="button" class="term" popovertarget="term-${language}-${id}">${escapeHtml(shown ?? glossary[id]?.[0] ?? "")}</button>`;
      },
      image: (address) => {
        const type = imageTypes[extname(address).toLowerCase()];
        try {
          if (type && address === basename(address))
            return `data:image/${type};base64,${readFileSync(join(this.#folder, decodeURI(address)), "base64")}`;
        } catch {
          // Told below, as for any other picture that is not in the lesson's folder.
        }
        throw new Problem("problem.course-image", { path: { label: address } });
      },
    };
  }

  async #programHtml(name: string, language: LanguageCode): Promise<string> {
    const { output = [], follows = "", steps = {} } = this.#own.programs[name] ?? {};
    const printed = output
      .join("\n")
      .replace(figurePattern, (...match: string[]) =>
        plainFigure(figureIn(match), this.#experiment(match[1] ?? "", language).facts),
      );
    this.#lesson.outputs[name] = printed;
    const shown =
      printed &&
      `<figcaption>${siteText(language, "course.output")}</figcaption><pre dir="ltr" tabindex="0"><samp>${escapeHtml(printed)}</samp></pre>`;
    return `<figure class="program" data-follows="${escapeHtml(follows)}" data-steps="${escapeHtml(JSON.stringify(steps))}">
<button type="button" class="copy" data-done="${escapeHtml(siteText(language, "course.copied"))}">${siteText(language, "course.copy")}</button>${listingHtml(await readText(join(this.#folder, basename(name))))}${shown}</figure>`;
  }

  async #liveHtml({ kind, name }: Block, language: LanguageCode, place: Place): Promise<string> {
    if (kind === "program") return this.#programHtml(name, language);
    if (kind === "document") {
      const document = Object(parseJson(name));
      await this.#setting.checker.check(document, place, new Set());
      if ("kind" in document) this.#lesson.exercises.push(document);
      return elementHtml(document, {}, compact);
    }
    const { document, credit } =
      (kind === "widget" ? this.#experiment(name, language) : this.#exercises.get(name)) ?? {};
    if (!document) throw unknown(name);
    const element =
      kind === "widget"
        ? elementHtml(document, { id: name }, compact)
        : elementHtml(inLanguage(document, language), {}, compact);
    return element + (credit ? `<p class="credit">${escapeHtml(siteText(language, `credit.${credit}`))}</p>` : "");
  }

  async #render(blocks: Block[], language: LanguageCode, file: string): Promise<LessonText> {
    const text: LessonText = {
      title: blocks.find(({ kind }) => kind === "h1")?.name ?? this.#lesson.name,
      blocks: [],
      terms: new Set(),
    };
    const references = this.#references(language, text.terms);
    for (const block of blocks) {
      const place = { file, line: block.line };
      const isLive = liveKinds.includes(block.kind);
      const html = await this.#setting.checker.at(place, () => {
        if (!isLive && /^::\w/.test(block.name)) throw unknown(block.name);
        return isLive ? this.#liveHtml(block, language, place) : block.render(references);
      });
      text.blocks.push({ html: html ?? "", isLive });
    }
    return text;
  }
}
