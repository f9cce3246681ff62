import { readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import type { Place } from "../checking/check-documents.ts";
import { readText } from "../checking/files.ts";
import type { Experiment } from "../document/experiment.ts";
import { Problem } from "../document/message.ts";
import { parseJson } from "../document/parse-json.ts";
import { textKeys } from "../exercises/common.ts";
import { type Exercise, versionOf } from "../exercises/exercise.ts";
import { piecesOf } from "../exercises/markup.ts";
import { sketches } from "../families/gallery.ts";
import { thumbnailOf } from "../gallery/thumbnail.ts";
import { elementHtml, escapeHtml } from "../hosts/embedding.ts";
import type { LanguageCode } from "../i18n/languages.ts";
import { siteText } from "../i18n/site-words.ts";
import { Words } from "../i18n/words.ts";
import { inLanguage } from "./documents.ts";
import { figureIn, figurePattern, plainFigure, wordedFigure } from "./figures.ts";
import type { Setting } from "./folder.ts";
import { LessonDocuments, unknownName } from "./lesson-documents.ts";
import { type Block, blocksOf, programHtml, programLanguageOf, type References } from "./markdown.ts";

export interface LessonText {
  title: string;
  /** Prose can stand beside another language's. What is live spans both, and an exercise takes the other's `question`. */
  blocks: { html: string; isLive: boolean; question?: object | undefined }[];
  /** The glossary entries that it uses. */
  terms: Set<string>;
  /** Its experiments, exercises and listings. */
  documents: object[];
}

export interface Lesson {
  name: string;
  texts: Record<LanguageCode, LessonText>;
  exercises: object[];
  /** What each program prints, according to the core. */
  outputs: Record<string, string>;
  /** Of its first experiment that has one, as SVG. */
  picture?: string | undefined;
}

const imageTypes: Record<string, string> = {
  ".png": "png",
  ".jpg": "jpeg",
  ".jpeg": "jpeg",
  ".gif": "gif",
  ".webp": "webp",
  ".svg": "svg+xml",
};
const liveKinds = ["widget", "exercise", "program", "document", "listing"];
const compact = 1e6;

const isSameQuestion = (a: object, b: object): boolean => versionOf(a as Exercise) === versionOf(b as Exercise);

/** Turns one lesson's text into HTML, with its documents and figures put in. Faults go to the checker. */
export class LessonReader {
  readonly #setting: Setting;
  readonly #folder: string;
  readonly #lesson: Lesson;
  readonly #documents: LessonDocuments;

  constructor(setting: Setting, name: string) {
    this.#setting = setting;
    this.#folder = join(setting.folder, "lessons", name);
    this.#lesson = { name, texts: {}, exercises: [], outputs: {} };
    this.#documents = new LessonDocuments(setting, this.#folder);
  }

  async read(): Promise<Lesson> {
    const { checker, course } = this.#setting;
    await this.#documents.read();
    for (const { document } of this.#documents.exercises.values()) this.#lesson.exercises.push(document);
    let model: Block[] | undefined;
    for (const language of course.languages) {
      const source = join(this.#folder, `${language}.md`);
      const blocks = await checker.at({ file: source }, async () => blocksOf(await readText(source)));
      if (!blocks) continue;
      model ??= blocks;
      this.#compare(blocks, model, source);
      this.#lesson.texts[language] = await this.#render(blocks, language, source);
    }
    for (const document of Object.values(this.#lesson.texts)[0]?.documents ?? []) {
      // A faulty one has been reported already.
      if (!("kind" in document))
        this.#lesson.picture ??= await thumbnailOf(checker.engine, document, sketches).catch(() => undefined);
    }
    return this.#lesson;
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

  #references(language: LanguageCode, terms: Set<string>): References {
    const { course, words } = this.#setting;
    return {
      figure: (figure) => {
        const { facts, document } = this.#documents.experiment(figure.experiment, language);
        const experiment = { ...document, table: { columns: [], rows: [] } } as unknown as Experiment;
        return wordedFigure(figure, facts, new Words({ language, digits: course.digits, experiment }));
      },
      term(id, shown) {
        const glossary = words[language]?.glossary ?? {};
        if (!Object.hasOwn(glossary, id)) throw unknownName(id);
        terms.add(id);
        return `<button type="button" class="term" popovertarget="term-${language}-${id}">${escapeHtml(shown ?? glossary[id]?.[0] ?? "")}</button>`;
      },
      image: (address) => this.#pictureAt(address),
    };
  }

  #pictureAt(address: string): string {
    const type = imageTypes[extname(address).toLowerCase()];
    try {
      if (type && decodeURI(address) === basename(decodeURI(address)))
        return `data:image/${type};base64,${readFileSync(join(this.#folder, decodeURI(address)), "base64")}`;
    } catch {
      // Told below, as for any other picture that is not in the lesson's folder.
    }
    throw new Problem("problem.course-image", { path: { label: address } });
  }

  /** The pictures in an exercise's texts go into the page, as those of the prose do. */
  #withPictures(exercise: object): object {
    const embedded = (text: string): string =>
      piecesOf(text).reduce(
        (whole, { address }) =>
          address && !address.startsWith("data:")
            ? whole.replace(`](${address})`, `](${this.#pictureAt(address)})`)
            : whole,
        text,
      );
    const within = (part: unknown, isText: boolean): unknown => {
      if (typeof part !== "object" || part === null) return isText && typeof part === "string" ? embedded(part) : part;
      const entries = Object.entries(part).map(([key, own]) => [
        key,
        key === "experiment" ? own : within(own, isText || textKeys.includes(key)),
      ]);
      return Array.isArray(part) ? entries.map(([, own]) => own) : Object.fromEntries(entries);
    };
    return "kind" in exercise ? (within(exercise, false) as object) : exercise;
  }

  async #programHtml(name: string, language: LanguageCode): Promise<string> {
    const { output = [], follows = "", steps = {} } = this.#documents.programs[name] ?? {};
    const printed = output
      .join("\n")
      .replace(figurePattern, (...match: string[]) =>
        plainFigure(figureIn(match), this.#documents.experiment(match[1] ?? "", language).facts),
      );
    this.#lesson.outputs[name] = printed;
    const shown =
      printed &&
      `<figcaption>${escapeHtml(siteText(language, "course.output"))}</figcaption><pre dir="ltr" tabindex="0"><samp>${escapeHtml(printed)}</samp></pre>`;
    return `<figure class="program" data-follows="${escapeHtml(follows)}" data-steps="${escapeHtml(JSON.stringify(steps))}">
<button type="button" class="copy" data-done="${escapeHtml(siteText(language, "course.copied"))}">${escapeHtml(siteText(language, "course.copy"))}</button>${programHtml(await readText(join(this.#folder, basename(name))), programLanguageOf(name), name)}${shown}</figure>`;
  }

  /** Each language's text has its own copy of a fence. */
  #list(document: { id?: unknown }): void {
    const { exercises } = this.#lesson;
    if (
      "kind" in document &&
      !exercises.some((other) => Object(other).id === document.id && isSameQuestion(other, document))
    )
      exercises.push(document);
  }

  async #liveHtml(
    block: Block,
    language: LanguageCode,
    place: Place,
    ids: Set<string>,
    shown: object[],
  ): Promise<string> {
    const { kind, name } = block;
    const runs = kind === "program" ? programLanguageOf(name) : block.language;
    if (runs) shown.push({ kind: "listing", language: runs });
    if (kind === "listing") return programHtml(name, runs);
    if (kind === "program") return this.#programHtml(name, language);
    if (kind === "document") {
      const document = Object(parseJson(name));
      await this.#setting.checker.check(document, place, ids);
      this.#list(document);
      shown.push(document);
      return elementHtml(this.#withPictures(document), {}, compact);
    }
    const names = name.split(/\s+/);
    if (kind === "widget" && names.length > 1) {
      const each = names.map((one) => this.#liveHtml({ ...block, name: one }, language, place, ids, shown));
      return `<div class="abreast">${(await Promise.all(each)).map((html) => `<div>${html}</div>`).join("")}</div>`;
    }
    const { document, credit } =
      (kind === "widget" ? this.#documents.experiment(name, language) : this.#documents.exercises.get(name)) ?? {};
    if (!document) throw unknownName(name);
    shown.push(document);
    const element =
      kind === "widget"
        ? elementHtml(document, { id: name }, compact)
        : elementHtml(this.#withPictures(inLanguage(document, language)), {}, compact);
    return element + (credit ? `<p class="credit">${escapeHtml(siteText(language, `credit.${credit}`))}</p>` : "");
  }

  async #render(blocks: Block[], language: LanguageCode, file: string): Promise<LessonText> {
    const text: LessonText = {
      title: blocks.find(({ kind }) => kind === "h1")?.name ?? this.#lesson.name,
      blocks: [],
      terms: new Set(),
      documents: [],
    };
    const references = this.#references(language, text.terms);
    const ids = new Set(blocks.flatMap(({ kind, name }) => (kind === "exercise" ? [name] : [])));
    for (const block of blocks) {
      const place = { file, line: block.line };
      const isLive = liveKinds.includes(block.kind);
      const html = await this.#setting.checker.at(place, () => {
        if (!isLive && /^::\w/.test(block.name)) throw unknownName(block.name);
        return isLive ? this.#liveHtml(block, language, place, ids, text.documents) : block.render(references);
      });
      const exercise = block.kind === "exercise" ? this.#documents.exercises.get(block.name)?.document : undefined;
      const question =
        html && exercise && this.#withPictures(inLanguage({ ...exercise, experiment: undefined }, language));
      text.blocks.push({ html: html ?? "", isLive, question: question || undefined });
    }
    return text;
  }
}
