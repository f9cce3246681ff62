import { everywhere, parts } from "#generated/languages.ts";
import { type LanguageCode, type OwnLanguage, ownLanguageFor } from "./languages.ts";

// The messages of our own languages. Each language is a part, but for the few messages that every page has in all.

const catalogues: Record<OwnLanguage, Record<string, string>> = structuredClone(everywhere);
const loaded = new Set<OwnLanguage>();

export const hasMessages = (code: LanguageCode): boolean => loaded.has(ownLanguageFor(code));

export function addMessages(language: OwnLanguage, messages: Record<string, string>): void {
  Object.assign(catalogues[language], messages);
}

export async function loadMessages(code: LanguageCode): Promise<void> {
  const language = ownLanguageFor(code);
  if (loaded.has(language)) return;
  addMessages(language, (await parts[language]()).default);
  loaded.add(language);
}

/** Those that have been loaded, as they were written. */
export const messagesIn = (language: OwnLanguage): Readonly<Record<string, string>> => catalogues[language];
