import parts from "#generated/site-languages.ts";
import type { Arguments } from "../document/message.ts";
import { addMessages, loadMessages } from "./catalogues.ts";
import { type LanguageCode, languageCodes, ownLanguageFor } from "./languages.ts";
import { Words } from "./words.ts";

/** A language's messages, with those of the site and the command, which lessons do not carry. */
export async function loadSiteMessages(code: LanguageCode): Promise<void> {
  const language = ownLanguageFor(code);
  const [part] = await Promise.all([parts[language](), loadMessages(code)]);
  addMessages(language, part.default);
}

export async function loadAllMessages(): Promise<void> {
  await Promise.all(languageCodes.map(loadSiteMessages));
}

export function siteText(language: LanguageCode, code: string, args: Arguments = {}): string {
  return new Words({ language }).tell({ code, args });
}
