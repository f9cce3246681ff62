import catalogues from "#generated/site-messages.ts";
import type { ExperimentDocument } from "../document/experiment.ts";
import type { Arguments } from "../document/message.ts";
import { type LanguageCode, languageCodes } from "./languages.ts";
import { Words } from "./words.ts";

const messagesIn = (language: LanguageCode): Record<string, string> => catalogues[language];

/** The site's own messages, which the script for course pages does not carry. */
export function siteText(language: LanguageCode, key: string, args: Arguments = {}): string {
  const source = messagesIn(language)[key];
  if (source === undefined) throw new Error(`There is no message ${key} in ${language}`);
  return new Words({ language }).fill(source, args).join("");
}

/** An example's names and labels in every language: each has the message `data.<its English text>`. */
export function wordingOf(data: unknown): NonNullable<ExperimentDocument["wording"]> {
  const textsIn = (part: unknown): string[] =>
    typeof part === "string" ? [part] : Object.values(part ?? {}).flatMap(textsIn);
  const texts = [...new Set(textsIn(data))];
  const wordingIn = (language: LanguageCode): Record<string, string> =>
    Object.fromEntries(
      texts
        .map((text) => [text, messagesIn(language)[`data.${text}`] ?? text])
        .filter(([text, worded]) => text !== worded),
    );
  return Object.fromEntries(languageCodes.map((language) => [language, wordingIn(language)]));
}
