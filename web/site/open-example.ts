import type { ExperimentDocument } from "../document/experiment.ts";
import type { Engine } from "../engine/engine.ts";
import { Session } from "../engine/session.ts";
import type { Example, Pattern } from "./gallery.ts";
import { wordingOf } from "./site-words.ts";

export async function generateTable(engine: Engine, pattern: Pattern): Promise<ExperimentDocument["table"]> {
  const session = new Session(engine);
  const { columns, rows } = await session.ask("generate", pattern).finally(() => session.close());
  return { columns, rows };
}

export async function documentOf(engine: Engine, { experiment, pattern }: Example): Promise<ExperimentDocument> {
  if (pattern) return { ...experiment, table: await generateTable(engine, pattern) };
  const { table = { columns: [], rows: [] } } = experiment;
  return { ...experiment, table, wording: wordingOf(table) };
}
