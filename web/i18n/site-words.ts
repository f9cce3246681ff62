import catalogues from "#generated/site-messages.ts";
import type { ExperimentDocument } from "../document/experiment.ts";
import type { Arguments } from "../document/message.ts";
import { addMessages } from "./catalogues.ts";
import { type LanguageCode, languageCodes } from "./languages.ts";
import { Words } from "./words.ts";

const messagesIn = (language: LanguageCode): Record<string, string> => catalogues[language];

addMessages(catalogues);

export function siteText(language: LanguageCode, code: string, args: Arguments = {}): string {
  return new Words({ language }).tell({ code, args });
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
