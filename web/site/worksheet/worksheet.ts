import * as v from "valibot";
import { checkShape } from "../../document/check-shape.ts";
import { Problem } from "../../document/message.ts";
import { parseJson } from "../../document/parse-json.ts";
import { readExperiment } from "../../document/read-experiment.ts";
import { readExercise } from "../../exercises/exercise.ts";
import { type LanguageCode, languageOfTag } from "../../i18n/languages.ts";

const byLanguage = v.record(
  v.pipe(
    v.string(),
    v.check((code) => languageOfTag(code) === code),
  ),
  v.string(),
);

export const worksheetSchema = v.strictObject({
  version: v.literal(1),
  /** Learners' answers go by it, so it outlasts corrections. */
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  titles: byLanguage,
  items: v.array(
    v.union([
      v.strictObject({ text: byLanguage }),
      v.strictObject({ document: v.record(v.string(), v.unknown()), name: v.string() }),
    ]),
  ),
});

export type Worksheet = v.InferOutput<typeof worksheetSchema>;
export type Item = Worksheet["items"][number];

export const newWorksheet = (): Worksheet => ({
  version: 1,
  id: Math.random().toString(36).slice(2, 10),
  titles: {},
  items: [],
});

export const filledIn = (texts: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(texts).filter(([, text]) => text.trim() !== ""));

/** It has each language in which it has a title. */
export const languagesOf = ({ titles }: Worksheet): LanguageCode[] => Object.keys(filledIn(titles));

export const documentsOf = ({ items }: Worksheet): Record<string, unknown>[] =>
  items.flatMap((item) => ("document" in item ? [item.document] : []));

/** An exercise that is there already is corrected in its place. */
export function withDocument(worksheet: Worksheet, document: object, name: string): Worksheet {
  const item = { document: JSON.parse(JSON.stringify(document)), name };
  const isSame = (other: Item): boolean =>
    "document" in other && "kind" in document && other.document.id === item.document.id;
  const { items } = worksheet;
  return {
    ...worksheet,
    items: items.some(isSame) ? items.map((other) => (isSame(other) ? item : other)) : [...items, item],
  };
}

/** The languages that an item is not written in. */
export function lackedBy(item: Item, languages: LanguageCode[]): LanguageCode[] {
  const text = "text" in item ? filledIn(item.text) : item.document.prompt;
  return typeof text === "object" && text ? languages.filter((language) => !(language in text)) : [];
}

/** A downloaded worksheet holds what it was made from. None of its scripts is run. */
export function worksheetIn(page: string, file: string): Worksheet {
  const json = new DOMParser().parseFromString(page, "text/html").querySelector("script#worksheet")?.textContent;
  if (!json) throw new Problem("worksheet.none-in", { path: { label: file } });
  const worksheet = checkShape(worksheetSchema, parseJson(json));
  for (const document of documentsOf(worksheet)) ("kind" in document ? readExercise : readExperiment)(document);
  return worksheet;
}
