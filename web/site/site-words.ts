import catalogues from "#generated/site-messages.ts";
import type { ExperimentDocument } from "../document/experiment.ts";
import type { Arguments } from "../document/message.ts";
import { type LanguageCode, languageCodes } from "../i18n/languages.ts";
import { Words } from "../i18n/words.ts";

const messagesIn = (language: LanguageCode): Record<string, string> => catalogues[language];

/** The site's own messages, which the script for course pages does not carry. */
export function siteText(language: LanguageCode, key: string, args: Arguments = {}): string {
  const source = messagesIn(language)[key];
  if (source === undefined) throw new Error(`There is no message ${key} in ${language}`);
  return new Words({ language }).fill(source, args).join("");
}

/** An example's names and labels in every language: each has the message `data.<its English text>`. */
export function wordingOf({ columns, rows }: ExperimentDocument["table"]): NonNullable<ExperimentDocument["wording"]> {
  const names = columns.flatMap((column) =>
    typeof column === "string" ? [column] : [column.name, ...(column.values ?? [])],
  );
  const texts = [...new Set([...names, ...rows.flat()])].filter((text) => typeof text === "string");
  const wordingIn = (language: LanguageCode): Record<string, string> =>
    Object.fromEntries(
      texts
        .map((text) => [text, messagesIn(language)[`data.${text}`] ?? text])
        .filter(([text, worded]) => text !== worded),
    );
  return Object.fromEntries(languageCodes.map((language) => [language, wordingIn(language)]));
}
