import dataNames from "#generated/data-names.ts";
import type { Experiment, ExperimentDocument, TableDocument } from "../document/experiment.ts";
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

function sampleTable(language: LanguageCode, labels: string[]): TableDocument {
  const isLabelled = labels.length > 1;
  const rows = labels.flatMap((label) =>
    siteText(language, `sample.${label}`)
      .replace(directionMarks, "")
      .split("|")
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
  { experiment, pattern, samples }: Example,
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
  if (pattern) return { ...experiment, table: await generateTable(engine, pattern) };
  return { ...experiment, wording: wordingOf([experiment.table, experiment.model.params]) };
}
