import { join } from "node:path";
import { range } from "d3-array";
import { readText } from "../checking/files.ts";
import { Problem } from "../document/message.ts";
import { escapeHtml } from "../hosts/embedding.ts";
import { messagesIn } from "../i18n/catalogues.ts";
import type { LanguageCode } from "../i18n/languages.ts";
import { siteText } from "../i18n/site-words.ts";
import { programHtml, programLanguageOf } from "../markdown/listings.ts";
import { figureIn, figurePattern, unknownName } from "../markdown/references.ts";
import { plainFigure } from "./figures.ts";
import { type LessonSettings, lessonFile, type Setting } from "./folder.ts";
import type { LessonDocuments } from "./lesson-documents.ts";

type Extras = LessonSettings["programs"][string];

/** The numbers that "3", "L5-7" or "1, 4–6" stands for. Throws a Problem unless they are all among so many lines. */
function linesIn(written: string, count: number): number[] {
  return (written.trim() === "" ? [] : written.split(/[,;]/)).flatMap((part) => {
    const [, first = 0, last = first] = /^L?(\d+)(?: *[-–] *L?(\d+))?$/.exec(part.trim()) ?? [];
    if (Number(first) < 1 || Number(first) > Number(last) || Number(last) > count) throw unknownName(written);
    return range(Number(first), Number(last) + 1);
  });
}

/** For each step's code, the lines that it lights. */
function litLines({ follows, steps = {} }: Extras, code: string, widgets: string[]): Record<string, number[]> {
  if (follows && !widgets.includes(follows)) throw unknownName(follows);
  if (!follows && Object.keys(steps).length > 0)
    throw new Problem("problem.missing-key", { path: { label: "follows" } });
  const count = code.trimEnd().split("\n").length;
  return Object.fromEntries(
    Object.entries(steps).map(([step, lines]) => {
      if (!step.startsWith("step.") || !(step in messagesIn("en"))) throw unknownName(step);
      return [step, linesIn(lines, count)];
    }),
  );
}

/** A lesson's `::program` listings, with what lesson.json adds to them. Faults in that go to the checker. */
export class Listings {
  readonly #setting: Setting;
  readonly #folder: string;
  readonly #documents: LessonDocuments;
  /** By the file that each means, however its path is written. */
  readonly #entries = new Map<string, [id: string, extras: Extras]>();

  constructor(setting: Setting, folder: string, documents: LessonDocuments) {
    this.#setting = setting;
    this.#folder = folder;
    this.#documents = documents;
  }

  async read(): Promise<void> {
    for (const [id, extras] of Object.entries(this.#documents.programs))
      await this.#check(id, () => this.#entries.set(this.#setting.files.pathOf(this.#folder, id), [id, extras]));
  }

  /** `widgets` are those that the lesson shows. */
  async html(name: string, language: LanguageCode, widgets: string[]): Promise<string> {
    const path = this.#setting.files.pathOf(this.#folder, name);
    const code = await readText(path);
    const [id = name, extras = {}] = this.#entries.get(path) ?? [];
    const printed = await this.#check(id, () => this.#printed(extras, language));
    const steps = await this.#check(id, () => litLines(extras, code, widgets));
    const say = (key: string): string => escapeHtml(siteText(language, key));
    const sample = `<pre dir="ltr" tabindex="0"><samp>${escapeHtml(printed ?? "")}</samp></pre>`;
    const shown = printed ? `<figcaption>${say("course.output")}</figcaption>${sample}` : "";
    const copy = `<button type="button" class="copy" data-done="${say("course.copied")}">${say("course.copy")}</button>`;
    return `<figure class="program" data-follows="${escapeHtml(extras.follows ?? "")}"
data-steps="${escapeHtml(JSON.stringify(steps ?? {}))}">
${copy}${programHtml(code, programLanguageOf(name), name)}${shown}</figure>`;
  }

  #check<Outcome>(id: string, action: () => Outcome | Promise<Outcome>): Promise<Outcome | undefined> {
    return this.#setting.checker.at({ file: join(this.#folder, lessonFile), id }, action);
  }

  #printed({ output = [] }: Extras, language: LanguageCode): string {
    const printed = output
      .join("\n")
      .replace(figurePattern, (...match: string[]) =>
        plainFigure(figureIn(match), this.#documents.experiment(match[1] ?? "", language).facts),
      );
    // A program may well print braces, but not before a pointer.
    const [unclosed] = /\{\{[\p{L}\d_-]+\/.*/u.exec(printed) ?? [];
    if (unclosed) throw unknownName(unclosed);
    return printed;
  }
}
