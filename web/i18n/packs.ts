import * as v from "valibot";
import { checkShape } from "../document/check-shape.ts";
import {
  codesServing,
  digitStyles,
  guessLanguage,
  type Language,
  type LanguageCode,
  languages,
  ownLanguageFor,
} from "./languages.ts";

/** A language as data: how it is written, and any number of messages. */
export const packSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  name: v.optional(v.string()),
  direction: v.optional(v.picklist(["ltr", "rtl"])),
  digits: v.optional(v.picklist(digitStyles)),
  decimalMark: v.optional(v.picklist([".", ","])),
  messages: v.optional(v.record(v.string(), v.string()), {}),
});

export type Pack = v.InferOutput<typeof packSchema>;

export const readPack = (data: unknown): Pack => checkShape(packSchema, data);

/** How a language is written and said, given the packs that there are. */
export interface Locale {
  language: Language;
  /** The first that has a message decides. */
  packs: Pack[];
}

const given = new Map<unknown, { code: LanguageCode; pack: Pack }>();
const locales = new Map<LanguageCode, Locale>();

export const packChanges = Object.assign(new EventTarget(), { count: 0 });

/** `source` is whatever brings the pack, such as an element. It can replace its pack, or take it away. */
export function setPack(source: unknown, entry: { code: LanguageCode; pack: Pack } | undefined): void {
  if (entry) given.set(source, entry);
  else given.delete(source);
  locales.clear();
  packChanges.count++;
  packChanges.dispatchEvent(new Event("change"));
}

export const packedLanguages = (): LanguageCode[] => [...new Set([...given.values()].map(({ code }) => code))];

export function localeWith(code: LanguageCode, packs: Pack[]): Locale {
  const usual: Language = packs.length > 0 ? guessLanguage(code) : languages[ownLanguageFor(code)];
  const stated = <Key extends keyof Language & keyof Pack>(key: Key): Pack[Key] =>
    packs.find((pack) => pack[key])?.[key];
  const decimalMark = stated("decimalMark") ?? usual.decimalMark;
  const language: Language = {
    name: stated("name") ?? usual.name,
    direction: stated("direction") ?? usual.direction,
    digits: stated("digits") ?? usual.digits,
    decimalMark,
    comma: usual.comma,
    listSeparator: decimalMark === "," ? ";" : usual.listSeparator,
  };
  return { language, packs };
}

/** With no pack, a language that is not ours is shown as English is. Of two packs for one code, the later corrects the earlier. */
export function localeOf(code: LanguageCode): Locale {
  const known = locales.get(code);
  if (known) return known;
  const entries = [...given.values()].reverse();
  const packs = codesServing(code, packedLanguages()).flatMap((serving) =>
    entries.filter((entry) => entry.code === serving).map(({ pack }) => pack),
  );
  const locale = localeWith(code, packs);
  locales.set(code, locale);
  return locale;
}

/** All that is in force for a language, as one pack. */
export function joinedPack(code: LanguageCode): Pack {
  const { packs } = localeOf(code);
  const { name, direction, digits, decimalMark } = packs.length > 0 ? localeOf(code).language : guessLanguage(code);
  const messages = Object.fromEntries(
    [...packs].reverse().flatMap((pack) => Object.entries(pack.messages).filter(([, text]) => text.trim())),
  );
  return { version: 1, name, direction, digits, decimalMark, messages };
}
