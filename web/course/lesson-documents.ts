import { join } from "node:path";
import { readJson } from "../checking/files.ts";
import { checkShape } from "../document/check-shape.ts";
import { isSameJson } from "../document/same-json.ts";
import type { LanguageCode } from "../i18n/languages.ts";
import { unknownName } from "../markdown/references.ts";
import { Experiments, type Resolved, withWords } from "./documents.ts";
import { type LessonSettings, lessonFile, lessonSchema, lessonWordsSchema, type Setting } from "./folder.ts";

type Studied = Resolved & { facts: unknown };

/** What a lesson's JSON files define, once the core has checked it. Faults go to the checker. */
export class LessonDocuments {
  readonly exercises = new Map<string, Resolved>();
  programs: LessonSettings["programs"] = {};
  readonly #setting: Setting;
  readonly #folder: string;
  readonly #file: string;
  readonly #experiments = new Map<string, Studied>();

  constructor(setting: Setting, folder: string) {
    this.#setting = setting;
    this.#folder = folder;
    this.#file = join(folder, lessonFile);
  }

  get #languages(): LanguageCode[] {
    return [...new Set([this.#setting.source, ...this.#setting.course.languages])];
  }

  /** False if lesson.json cannot be read at all. */
  async read(): Promise<boolean> {
    const { checker, words, files } = this.#setting;
    const file = this.#file;
    const own = await checker.at({ file }, async () => checkShape(lessonSchema, await readJson(file, { version: 1 })));
    if (!own) return false;
    const wording = Object.fromEntries(Object.entries(words).map(([language, { data }]) => [language, data]));
    const source = new Experiments(checker.engine, own.experiments, wording, (name) =>
      files.pathOf(this.#folder, name),
    );
    this.programs = own.programs;
    await this.#readExperiments(Object.keys(own.experiments), source);
    await this.#readExercises(own.exercises, source);
    return true;
  }

  experiment(name: string, language: LanguageCode): Studied {
    const found = this.#experiments.get(`${language} ${name}`);
    if (!found) throw unknownName(name);
    return found;
  }

  async #readExperiments(ids: string[], source: Experiments): Promise<void> {
    const { checker, source: first } = this.#setting;
    for (const language of this.#languages) {
      for (const id of ids) {
        await checker.at({ file: this.#file, id }, async () => {
          const resolved = await source.resolve(id, language);
          // Only the gallery's texts differ between languages.
          const same = this.#experiments.get(`${first} ${id}`);
          const isSame = isSameJson(same?.document, resolved.document);
          if (same || language === first)
            this.#experiments.set(`${language} ${id}`, {
              ...resolved,
              facts: isSame ? same?.facts : await checker.factsOf(resolved.document),
            });
        });
      }
    }
  }

  async #readExercises(logic: LessonSettings["exercises"], source: Experiments): Promise<void> {
    const { checker, source: first } = this.#setting;
    const file = this.#file;
    let worded: unknown = logic;
    for (const language of this.#languages) {
      const path = join(this.#folder, `${language}.json`);
      await checker.at({ file: path }, async () => {
        worded = withWords(worded, checkShape(lessonWordsSchema, await readJson(path, {})), language);
      });
    }
    for (const [id, { experiment, ...fields }] of Object.entries(worded as LessonSettings["exercises"])) {
      await checker.at({ file, id }, async () => {
        const { document: { widget: _, ...settings } = {}, credit } =
          experiment === undefined ? {} : await source.resolve(experiment, first);
        const document = { version: 1, id, ...fields, ...(experiment !== undefined && { experiment: settings }) };
        this.exercises.set(id, { document, credit });
        await checker.check(document, { file }, new Set());
      });
    }
  }
}
