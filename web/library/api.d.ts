/** A table's cell; `null` is a missing one. */
export type Cell = number | string | boolean | null;

export interface Column {
  name: string;
  type?: "number" | "ordinal" | "nominal" | "text";
  values?: (number | string | boolean)[];
  format?: "date";
}

/** The keys are explained in docs/experiments.md. */
export interface Experiment {
  version: 1;
  table?: { columns: (string | Column)[]; rows: Cell[][] };
  features?: string[];
  target?: string;
  split?: { validation?: number | number[]; test?: number | number[]; seed?: number; drawn?: string };
  scaling?: "none" | "range" | "standard";
  missing?: "leave-out" | "fill";
  seed?: number;
  /** With none, only the data is described. */
  model?: { name: string; params?: Record<string, unknown> };
  queries?: Cell[][];
}

export interface Scores {
  count: number;
  accuracy?: number;
  correct?: number;
  confusion?: number[][];
  precision?: (number | null)[];
  recall?: (number | null)[];
  mae?: number | null;
  mse?: number | null;
  r2?: number | null;
}

export interface Result {
  outcome: "done" | "unfinished" | "diverged" | "collapsed";
  /** The names of the columns that the model was given. */
  features: string[];
  learned: Record<string, unknown>;
  notices: { code: string; message?: string }[];
  metrics: { train?: Scores; validation?: Scores; test?: Scores };
  predictions: Cell[];
  probabilities?: Record<string, number>[];
  neighbours?: number[][];
}

export interface Options {
  /** The language of notices and errors. English by default. */
  lang?: string;
  /** A language pack for `lang`, as docs/languages.md describes. */
  pack?: { version: 1; messages?: Record<string, string>; [setting: string]: unknown };
}

export interface Model {
  result: Result;
  /** One answer for each row of features. */
  predict(queries: Cell[][]): Promise<Cell[]>;
  /** Frees the engine's memory. */
  close(): void;
}

/** Trains a model and gives its result. Unusable input rejects with an Error that has a `code`. */
export function run(experiment: Experiment, options?: Options): Promise<Result>;

/** The same, but keeps the model for more predictions until it is closed. */
export function train(experiment: Experiment, options?: Options): Promise<Model>;
