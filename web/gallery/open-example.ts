import { cross } from "d3-array";
import dataNames from "#generated/data-names.ts";
import type { Cell, Experiment, ExperimentDocument, TableDocument } from "../document/experiment.ts";
import type { Engine } from "../engine/engine.ts";
import { Session } from "../engine/session.ts";
import { type LanguageCode, primaryOf } from "../i18n/languages.ts";
import { joinedPack, packedLanguages } from "../i18n/packs.ts";
import { directionMarks } from "../i18n/read-number.ts";
import { siteText } from "../i18n/site-words.ts";
import type { Example, Pattern } from "./example.ts";

/** An example's names and labels in our languages, and in those of the packs. Each has the message `data.<its English text>`. */
function wordingOf(data: unknown): NonNullable<ExperimentDocument["wording"]> {
  const textsIn = (part: unknown): string[] =>
    typeof part === "string" ? [part] : Object.values(part ?? {}).flatMap(textsIn);
  const texts = [...new Set(textsIn(data))];
  const wordingIn = (messages: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      texts.map((text) => [text, messages[`data.${text}`] ?? text]).filter(([text, worded]) => text !== worded),
    );
  const own = Object.fromEntries(Object.entries(dataNames).map(([code, messages]) => [code, wordingIn(messages)]));
  const packed = packedLanguages().flatMap((code) => {
    const names = wordingIn(joinedPack(code).messages);
    return Object.keys(names).length > 0 ? [[code, { ...own[primaryOf(code)], ...names }]] : [];
  });
  return { ...own, ...Object.fromEntries(packed) };
}

export async function generateTable(engine: Engine, pattern: Pattern): Promise<TableDocument> {
  const session = new Session(engine);
  const { columns, rows } = await session.ask("generate", pattern).finally(() => session.close());
  return { columns, rows };
}

/** All the texts that one with choices in it can make. */
export function textsMadeBy(template: string): string[] {
  const slots = template.split(/[[\]]/).map((part, place) => (place % 2 === 1 ? part.split("/") : [part]));
  return slots.reduce((texts, slot) => cross(texts, slot, (text, choice) => text + choice), [""]);
}

/** The same ones every time, in no pattern that a model could learn. */
function someOf(texts: string[], seed: number): string[] {
  const isKept = (place: number): boolean => (1e4 * Math.abs(Math.sin(1 + place + 1000 * seed))) % 1 < 0.4;
  return texts.length === 1 ? texts : texts.filter((_, place) => isKept(place));
}

async function withPictures(
  experiment: Example["experiment"],
  name: string,
  language: LanguageCode,
): Promise<ExperimentDocument> {
  const all: Record<string, { rows: Cell[][]; query: string; test?: number[] }> = (
    await import("#generated/site-pictures.ts")
  ).default;
  const { script } = new Intl.Locale(language).maximize();
  const { rows = [], query = null, test } = all[name] ?? all[`${name} ${script}`] ?? all[`${name} Latn`] ?? {};
  const columns = experiment.table?.columns ?? [];
  return {
    ...experiment,
    table: { columns, rows },
    ...(test && { split: { test } }),
    queries: [[query]],
    wording: wordingOf(columns),
  };
}

function sampleTable(language: LanguageCode, labels: string[]): TableDocument {
  const isLabelled = labels.length > 1;
  const rows = labels.flatMap((label) =>
    siteText(language, `sample.${label}`)
      .replace(directionMarks, "")
      .split("|")
      .flatMap((template, place) => someOf(textsMadeBy(template), place))
      .map((text) => [text.trim(), ...(isLabelled ? [label] : [])]),
  );
  return { columns: [{ name: "text", type: "text" }, ...(isLabelled ? ["kind"] : [])], rows };
}

/** Whether an experiment still has any of the example's columns. A link or a saved file may have brought another. */
export function isOfExample({ table, model }: Experiment, { experiment, pattern, samples }: Example): boolean {
  const written = experiment.table?.columns.map((column) => (typeof column === "string" ? column : column.name));
  const names = written ?? (pattern ? ["y"] : samples ? ["text"] : undefined);
  return names ? table.columns.some(({ name }) => names.includes(name)) : model.name === experiment.model.name;
}

export async function documentOf(
  engine: Engine,
  { experiment, pattern, samples, pictures }: Example,
  language: LanguageCode,
): Promise<ExperimentDocument> {
  if (samples) {
    const table = sampleTable(language, samples.labels);
    return {
      ...experiment,
      table,
      wording: wordingOf(table),
      queries: [[siteText(language, `sample.${samples.query}`).replace(directionMarks, "")]],
    };
  }
  if (pictures) return withPictures(experiment, pictures, language);
  if (pattern) return { ...experiment, table: await generateTable(engine, pattern) };
  return { ...experiment, wording: wordingOf([experiment.table, experiment.model.params]) };
}
