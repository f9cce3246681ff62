import type { Engine } from "../engine/engine.ts";
import { textKeys } from "../exercises/common.ts";
import { examples } from "../families/gallery.ts";
import { documentOf } from "../gallery/open-example.ts";
import type { LanguageCode } from "../i18n/languages.ts";
import { unknownName } from "../markdown/references.ts";
import { withNamedTable } from "./table-file.ts";

type Fields = Record<string, unknown>;
type Wording = Record<string, Record<string, string>>;

export interface Resolved {
  document: Fields;
  /** Whose data it is, where the gallery says so. */
  credit?: string | undefined;
}

const isNested = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** A lesson's experiments, each of which may start `from` another or from one of the gallery's. */
export class Experiments {
  readonly #engine: Engine;
  readonly #own: Record<string, Fields>;
  readonly #wording: Wording;
  readonly #pathOf: (name: string) => string;

  constructor(engine: Engine, own: Record<string, Fields>, wording: Wording, pathOf: (name: string) => string) {
    this.#pathOf = pathOf;
    this.#engine = engine;
    this.#own = own;
    this.#wording = wording;
  }

  async resolve(given: unknown, language: LanguageCode, through: string[] = []): Promise<Resolved> {
    if (typeof given === "string") return this.#named(given, language, through);
    const { from, ...own } = isNested(given) ? given : { from: undefined };
    const base = from === undefined ? undefined : await this.#named(String(from), language, through);
    const { widget: _, ...inherited } = base?.document ?? {};
    const document = await withNamedTable(
      Object.fromEntries(Object.entries({ version: 1, ...inherited, ...own }).filter(([, value]) => value !== null)),
      this.#pathOf,
    );
    const written = JSON.stringify(document);
    const wording = { ...(document as { wording?: Wording }).wording };
    for (const [code, names] of Object.entries(this.#wording)) {
      const used = Object.entries(names).filter(([text]) => written.includes(JSON.stringify(text)));
      if (used.length > 0) wording[code] = { ...wording[code], ...Object.fromEntries(used) };
    }
    return { document: { ...document, wording }, credit: base?.credit };
  }

  async #named(name: string, language: LanguageCode, through: string[]): Promise<Resolved> {
    const example = examples.find(({ id }) => name === `gallery/${id}`);
    if (example) return { document: await documentOf(this.#engine, example, language), credit: example.credit };
    if (!Object.hasOwn(this.#own, name) || through.includes(name)) throw unknownName(name);
    return this.resolve(this.#own[name], language, [...through, name]);
  }
}

/** Puts one language's words into an exercise, each beside those of the other languages. */
export function withWords(logic: unknown, words: unknown, language: string, isText = false): unknown {
  if (words === "" && isText) return logic;
  if (typeof words === "string" && isText) return { ...(isNested(logic) ? logic : {}), [language]: words };
  if (!isNested(words)) return words;
  const merged = Object.assign(Array.isArray(words) ? [] : {}, logic) as Fields;
  for (const [key, part] of Object.entries(words))
    merged[key] = withWords(merged[key], part, language, isText || textKeys.includes(key));
  return merged;
}

/** The same exercise with one language's words alone, for that language's page. What it lacks is in the `source` language. */
export const inLanguage = (exercise: unknown, language: string, source: string): Fields =>
  JSON.parse(JSON.stringify(exercise), function (key, value) {
    const isText = (textKeys.includes(key) || Array.isArray(this)) && isNested(value);
    const found = isText && [language, source].find((code) => typeof value[code] === "string");
    return found ? { [found]: value[found] } : value;
  });
