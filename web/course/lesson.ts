import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Place } from "../checking/check-documents.ts";
import { readText } from "../checking/files.ts";
import type { Experiment } from "../document/experiment.ts";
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
import { anchorOf, type Block, blocksOf } from "../markdown/blocks.ts";
import { programHtml, programLanguageOf } from "../markdown/listings.ts";
import { type References, unknownName } from "../markdown/references.ts";
import { type Aligned, aligned } from "./align.ts";
import { inLanguage } from "./documents.ts";
import { wordedFigure } from "./figures.ts";
import type { Setting } from "./folder.ts";
import { hrefOf } from "./folder.ts";
import { LessonDocuments } from "./lesson-documents.ts";
import { entryIn } from "./linked-files.ts";
import { Listings } from "./listings.ts";

/** Prose can stand beside its `twin` in another language. What is live spans both, and an exercise takes the other's `question`. */
export interface PageBlock extends Pick<Aligned, "twin" | "isFallback"> {
  html: string;
  isLive: boolean;
  question?: object | undefined;
  /** Where it is written, with the names that it shows as its `id`. */
  place: Place;
}

export interface LessonText {
  title: string;
  blocks: PageBlock[];
  /** The glossary entries that it uses. */
  terms: Set<string>;
  /** Its experiments, exercises and listings. */
  documents: object[];
}

export interface Lesson {
  name: string;
  texts: Record<LanguageCode, LessonText>;
  exercises: object[];
  /** Of its first experiment that has one, as SVG. */
  picture?: string | undefined;
}

/** What the live blocks of one language's text share. */
interface Page {
  widgets: string[];
  /** Those that its exercises have taken. */
  ids: Set<string>;
  /** Its documents so far. */
  shown: object[];
}

const liveKinds = ["widget", "exercise", "program", "document", "listing"];
const compact = 1e6;

const isSameQuestion = (a: object, b: object): boolean => versionOf(a as Exercise) === versionOf(b as Exercise);

/** Turns one lesson's text into HTML, with its documents and figures put in. Faults go to the checker. */
export class LessonReader {
  readonly #setting: Setting;
  readonly #folder: string;
  readonly #lesson: Lesson;
  readonly #documents: LessonDocuments;
  readonly #listings: Listings;

  constructor(setting: Setting, name: string) {
    this.#setting = setting;
    this.#folder = entryIn(join(setting.folder, "lessons"), name);
    this.#lesson = { name, texts: {}, exercises: [] };
    this.#documents = new LessonDocuments(setting, this.#folder);
    this.#listings = new Listings(setting, this.#folder, this.#documents);
  }

  async read(): Promise<Lesson> {
    const { checker, course, source } = this.#setting;
    // Every name in the text would then be reported as unknown.
    if (!(await this.#documents.read())) return this.#lesson;
    await this.#listings.read();
    for (const { document } of this.#documents.exercises.values()) this.#lesson.exercises.push(document);
    const model = await this.#blocksIn(source);
    for (const language of course.languages) {
      const blocks = model && (await this.#alignedBlocks(language, model));
      if (blocks) this.#lesson.texts[language] = await this.#render(blocks, language);
    }
    for (const document of Object.values(this.#lesson.texts)[0]?.documents ?? []) {
      // A faulty one has been reported already.
      if (!("kind" in document))
        this.#lesson.picture ??= await thumbnailOf(checker.engine, document, sketches).catch(() => undefined);
    }
    return this.#lesson;
  }

  #fileOf(language: LanguageCode): string {
    return join(this.#folder, `${language}.md`);
  }

  #blocksIn(language: LanguageCode): Promise<Block[] | undefined> {
    const file = this.#fileOf(language);
    return this.#setting.checker.at({ file }, async () => blocksOf(await readText(file)));
  }

  /** What does not match the first language is listed, and stops nothing. */
  async #alignedBlocks(language: LanguageCode, model: Block[]): Promise<Aligned[] | undefined> {
    const { checker, source } = this.#setting;
    const file = this.#fileOf(language);
    const own = language === source ? model : existsSync(file) ? await this.#blocksIn(language) : [];
    if (!own) return undefined;
    const { all, skipped } = aligned(own, model);
    const list = (code: string, blocks: Block[]): void => {
      const args = { lines: blocks.map(({ line }) => line), source: { label: `${source}.md` } };
      if (blocks.length > 0) checker.addUntranslated({ code, args }, { file });
    };
    list(
      own.length === 0 ? "notice.untranslated-lesson" : "notice.untranslated-blocks",
      all.flatMap(({ block, isFallback }) => (isFallback ? block : [])),
    );
    list("notice.fewer-blocks", skipped);
    list(
      "notice.extra-blocks",
      all.flatMap(({ block, twin }) => (twin === undefined ? block : [])),
    );
    return all;
  }

  /** A link to another lesson's text leads to its page. Other pages, and addresses from the root, are the author's to host. */
  #linkTo(address: string): string {
    const { files, course } = this.#setting;
    const [path = "", place = ""] = address.split(/(?=#)/);
    if (/^([a-z][a-z\d+.-]*:|[/#?]|$)/i.test(address) || /(\.html?|(^|\/)[^./]*)(\?.*)?$/i.test(path)) return address;
    const file = files.pathOf(this.#folder, path);
    const lesson = course.lessons.find((name) => name.normalize() === basename(dirname(file)).normalize());
    return lesson && file.endsWith(".md") ? hrefOf(lesson) + place : files.copy(this.#folder, address);
  }

  #references(language: LanguageCode, terms: Set<string>): References {
    const { course, words, files } = this.#setting;
    return {
      docId: language,
      say: (key, args) => siteText(language, key, args),
      link: (address) => this.#linkTo(address),
      media: (address) => files.copy(this.#folder, address),
      figure: (figure) => {
        const { facts, document } = this.#documents.experiment(figure.experiment, language);
        const experiment = { ...document, table: { columns: [], rows: [] } } as unknown as Experiment;
        return wordedFigure(figure, facts, new Words({ language, digits: course.digits, experiment }));
      },
      term(id, shown) {
        const glossary = words[language]?.glossary ?? {};
        if (!Object.hasOwn(glossary, id)) throw unknownName(id);
        terms.add(id);
        const text = escapeHtml(shown ?? glossary[id]?.[0] ?? "");
        return `<button type="button" class="term" popovertarget="term-${language}-${escapeHtml(id)}">${text}</button>`;
      },
      image: (address) => files.picture(this.#folder, address),
    };
  }

  /** The pictures in an exercise's texts go into the page, as those of the prose do. */
  #withPictures(exercise: object): object {
    const embedded = (text: string): string =>
      piecesOf(text).reduce(
        (whole, { address }) =>
          address && !address.startsWith("data:")
            ? whole.replace(`](${address})`, `](${this.#setting.files.picture(this.#folder, address)})`)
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

  /** Each language's text has its own copy of a fence. */
  #list(document: { id?: unknown }): void {
    const { exercises } = this.#lesson;
    if (
      "kind" in document &&
      !exercises.some((other) => Object(other).id === document.id && isSameQuestion(other, document))
    )
      exercises.push(document);
  }

  async #liveHtml(block: Block, language: LanguageCode, place: Place, page: Page): Promise<string> {
    const { widgets, ids, shown } = page;
    const { kind, name } = block;
    const runs = kind === "program" ? programLanguageOf(name) : block.language;
    if (runs) shown.push({ kind: "listing", language: runs });
    if (kind === "listing") return programHtml(name, runs);
    if (kind === "program") return this.#listings.html(name, language, widgets);
    if (kind === "document") {
      const document = Object(parseJson(name));
      await this.#setting.checker.check(document, place, ids);
      this.#list(document);
      shown.push(document);
      return elementHtml(this.#withPictures(document), {}, compact);
    }
    const names = name.split(/\s+/);
    if (kind === "widget" && names.length > 1) {
      const each = names.map((one) => this.#liveHtml({ ...block, name: one }, language, place, page));
      return `<div class="abreast">${(await Promise.all(each)).map((html) => `<div>${html}</div>`).join("")}</div>`;
    }
    const { document, credit } =
      (kind === "widget" ? this.#documents.experiment(name, language) : this.#documents.exercises.get(name)) ?? {};
    if (!document) throw unknownName(name);
    shown.push(document);
    const element =
      kind === "widget"
        ? elementHtml(document, { id: name }, compact)
        : elementHtml(this.#withPictures(inLanguage(document, language, this.#setting.source)), {}, compact);
    return element + (credit ? `<p class="credit">${escapeHtml(siteText(language, `credit.${credit}`))}</p>` : "");
  }

  async #render(blocks: Aligned[], language: LanguageCode): Promise<LessonText> {
    const { checker, source } = this.#setting;
    const text: LessonText = {
      title: blocks.find(({ block }) => block.kind === "h1")?.block.name ?? this.#lesson.name,
      blocks: [],
      terms: new Set(),
      documents: [],
    };
    const references = this.#references(language, text.terms);
    const anchors = blocks.flatMap(({ block: { kind, name } }) =>
      /^h\d$/.test(kind) ? anchorOf(name) : liveKinds.includes(kind) ? name.split(/\s+/) : [],
    );
    const link = (address: string): string => {
      const isLost =
        /^#(?!section-|top$)./.test(address) && !anchors.some((anchor) => address === `#${encodeURIComponent(anchor)}`);
      if (isLost) throw unknownName(address);
      return references.link(address);
    };
    const page: Page = {
      widgets: blocks.flatMap(({ block: { kind, name } }) => (kind === "widget" ? name.split(/\s+/) : [])),
      ids: new Set(blocks.flatMap(({ block: { kind, name } }) => (kind === "exercise" ? [name] : []))),
      shown: text.documents,
    };
    for (const { block, twin, isFallback } of blocks) {
      const place = { file: this.#fileOf(isFallback ? source : language), line: block.line };
      const isLive = liveKinds.includes(block.kind);
      const html = await checker.at(place, () =>
        isLive
          ? this.#liveHtml(block, language, place, page)
          : block.render(isFallback ? { ...references, docId: `${language}-${source}` } : { ...references, link }),
      );
      const exercise = block.kind === "exercise" ? this.#documents.exercises.get(block.name)?.document : undefined;
      const question =
        html && exercise && this.#withPictures(inLanguage({ ...exercise, experiment: undefined }, language, source));
      text.blocks.push({
        html: html ?? "",
        isLive,
        question: question || undefined,
        twin,
        isFallback,
        place: { ...place, ...(isLive && { id: block.name }) },
      });
    }
    return text;
  }
}
