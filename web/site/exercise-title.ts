import { textIn } from "../exercises/common.ts";
import { readExercise } from "../exercises/exercise.ts";
import { plainly } from "../exercises/sheet.ts";
import type { LanguageCode } from "../i18n/languages.ts";
import { Words } from "../i18n/words.ts";

const longestTitle = 70;

/** The beginning of an exercise's question. */
export function titleOfExercise(document: object, language: LanguageCode): string {
  const { prompt } = readExercise(document);
  const text = plainly(
    { words: new Words({ language }), posed: { experiment: null } },
    textIn(prompt, language).text,
  ).replace(/\{\/[^}]*\}/g, "…");
  return text.length > longestTitle ? `${text.slice(0, longestTitle).replace(/\s+\S*$/, "")}…` : text;
}
