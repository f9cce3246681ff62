/** A table's cell; `null` is a missing one. */
export type Cell = number | string | boolean | null;

export interface Column {
  name: string;
  type?: "number" | "ordinal" | "nominal" | "text" | "image";
  /** Of an image column, in pixels. */
  width?: number;
  height?: number;
  values?: (number | string | boolean)[];
  format?: "date";
  derive?: { how: "log10" | "ratio" | "bins"; of: string[]; cuts?: number[] };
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
  filter?: [column: string, sign: "<" | "<=" | ">" | ">=" | "=" | "!=", value: Cell][];
  classWeights?: "none" | "balanced";
  positive?: number | string | boolean;
  threshold?: number;
  costs?: { falsePositive?: number; falseNegative?: number };
  groupBy?: string;
  folds?: number;
  importance?: { repeats?: number; measure?: string; rows?: "train" | "validation" | "test" };
  dependence?: string;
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
  f1?: (number | null)[];
  auc?: number | null;
  logLoss?: number;
  truePositives?: number;
  falsePositives?: number;
  falseNegatives?: number;
  trueNegatives?: number;
  falsePositiveRate?: number | null;
  yesRate?: number | null;
  cost?: number;
  cheapestThreshold?: number;
  groups?: Record<string, Scores & { intervals: Record<string, { low: number; high: number } | undefined> }>;
}

export interface ColumnSummary {
  count: number;
  missing: number;
  counts?: Record<string, number>;
  mean?: number;
  deviation?: number;
  min?: number;
  max?: number;
  quartiles?: number[];
  outliers?: number;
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
  positive?: number | string | boolean;
  summary?: {
    columns: Record<string, ColumnSummary>;
    classes: Record<string, Record<string, ColumnSummary>>;
    correlations: Record<string, Record<string, number | null>>;
  };
  crossValidation?: { measure: string; scores: number[]; mean: number | null; deviation: number | null };
  importance?: {
    rows: string;
    measure: string;
    score: number;
    features: Record<string, { mean: number | null; deviation: number | null }>;
  };
  dependence?: { feature: string; values: Cell[]; means?: number[] | Record<string, number[]> };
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
  /** Frees the engine's memory. A later `predict` trains the model again, and needs another `close`. */
  close(): void;
}

/** Trains a model and gives its result. Unusable input rejects with an Error that has a `code`. */
export function run(experiment: Experiment, options?: Options): Promise<Result>;

/** The same, but keeps the model for more predictions until it is closed. */
export function train(experiment: Experiment, options?: Options): Promise<Model>;
