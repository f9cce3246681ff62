import type { Experiment, ExperimentDocument, TableDocument } from "../document/experiment.ts";
import type { Engine } from "../engine/engine.ts";
import { Session } from "../engine/session.ts";
import type { LanguageCode } from "../i18n/languages.ts";
import { siteText, wordingOf } from "../i18n/site-words.ts";
import type { Example, Pattern } from "./gallery.ts";

export async function generateTable(engine: Engine, pattern: Pattern): Promise<TableDocument> {
  const session = new Session(engine);
  const { columns, rows } = await session.ask("generate", pattern).finally(() => session.close());
  return { columns, rows };
}

function sampleTable(language: LanguageCode, labels: string[]): TableDocument {
  const isLabelled = labels.length > 1;
  const rows = labels.flatMap((label) =>
    siteText(language, `sample.${label}`)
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
      queries: [[siteText(language, `sample.${samples.query}`)]],
    };
  }
  if (pattern) return { ...experiment, table: await generateTable(engine, pattern) };
  return { ...experiment, wording: wordingOf([experiment.table, experiment.model.params]) };
}
