import { decode } from "@openpgp/seek-bzip";
import packed from "#generated/messages.ts";
import { fromBase64 } from "../document/base64.ts";
import type { LanguageCode } from "./languages.ts";
import { withPlaceholders } from "./placeholders.ts";

const unpack = (text: string): string[] => new TextDecoder().decode(decode(fromBase64(text))).split("\n");
const keys = Object.keys(packed.english);
const english = new Map(Object.entries(packed.english));
const translations: Partial<Record<LanguageCode, Map<string | undefined, string>>> = {};

let added: Partial<Record<LanguageCode, Record<string, string>>> = {};

/** For the site and the command, whose messages the script for course pages does not carry. */
export function addMessages(catalogues: typeof added): void {
  added = catalogues;
}

/** A message as it was written. A translation is unpacked when it is first needed. */
export function messageIn(language: LanguageCode, key: string): string | undefined {
  if (!english.has(key)) return added[language]?.[key];
  if (language === "en") return english.get(key);
  translations[language] ??= new Map(unpack(packed.translations[language]).map((text, place) => [keys[place], text]));
  const text = translations[language].get(key);
  return text ? withPlaceholders(text, english.get(key) ?? "") : undefined;
}
