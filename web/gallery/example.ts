import datasets from "#generated/datasets.ts";
import inventedTables from "#generated/invented-tables.ts";
import type { Experiment, ExperimentDocument } from "../document/experiment.ts";
import type { Arguments } from "../document/message.ts";
import type { Request, Result } from "../engine/protocol.ts";

export type Pattern = Request<"generate">;

export interface Example {
  /** Its title and introduction are the messages `example.<id>` and `example.<id>.about`. */
  id: string;
  credit?: keyof typeof datasets | "invented" | "digits" | "letters";
  attributes?: Record<string, string>;
  /** The table comes from here, if not from the experiment. */
  pattern?: Pattern;
  /** Or from the messages `sample.<label>`, which hold each language's own texts, set apart by "|".
   * One with choices, as in "[a/the] cat [sits/sleeps]", stands for two in five of the texts that it can make. */
  samples?: { labels: string[]; query: string };
  /** Or its rows and a query are pictures, which are loaded when they are needed. `letters` are those of the reader's script. */
  pictures?: "digits" | "letters" | "shifted-letters" | "three-scripts";
  experiment: ExperimentDocument & Pick<Experiment, "model">;
}

export type Settings = Partial<Omit<ExperimentDocument, "model"> & Pick<Experiment, "model">>;

export const stored = (id: string, experiment: unknown, changes: Settings = {}, attributes = {}): Example => ({
  id,
  attributes,
  experiment: { ...(experiment as Example["experiment"]), ...changes },
});

export const collected = (id: string, credit: keyof typeof datasets, name: string, settings: Settings): Example => ({
  id,
  credit,
  experiment: { version: 1, table: datasets[credit], target: "species", model: { name }, ...settings },
});

export const invented = (
  id: string,
  table: keyof typeof inventedTables,
  settings: Settings & Pick<Experiment, "model">,
  attributes = {},
): Example => ({
  id,
  credit: "invented",
  attributes,
  experiment: { version: 1, table: inventedTables[table], ...settings },
});

export const generated = (
  id: string,
  shape: string,
  rows: number,
  noise: number,
  settings: Settings & Pick<Experiment, "model">,
  attributes = {},
): Example => ({
  id,
  attributes,
  pattern: { shape, rows, noise, seed: 1 },
  experiment: { version: 1, target: "y", split: { test: 0.2 }, ...settings },
});

export const tableless = (id: string, name: string, params: Record<string, unknown>, attributes = {}): Example => ({
  id,
  attributes,
  experiment: { version: 1, model: { name, params } },
});

/** A question that the exercise builder offers, where it `applies`. Its name and first prompt are `ask.<key>`. */
export interface ReadyQuestion {
  key: string;
  kind: string;
  ask?: string | string[];
  applies(result: Result): boolean;
}

/** What a family gives the playground and the courses. */
export interface Showcase {
  /** Examples, by the shelf that they stand on (message `shelf.<name>`). Families may share a shelf. */
  shelves: Record<string, Example[]>;
  /** For each example, the controls that it is about. The others wait under "More". */
  controls: Record<string, string>;
  /** By view or by example, SVG shapes in a box of 120 by 80, where a small plot would not show what it is about. */
  sketches?: Record<string, string>;
  questions?: ReadyQuestion[];
  /** Questions for a value, whose places depend on the table. */
  figures?(result: Result): { key: string; ask: string; args: Arguments }[];
}
