import type { measures } from "#generated/rules.ts";
import { type asks, levels, type mistakes, type outcomes } from "#generated/rules.ts";
import type { Cell, ColumnType, Experiment, Label } from "../document/experiment.ts";
import type { Argument, Message } from "../document/message.ts";

// What core/api/session.cpp takes and gives. In bulk arrays and maps, a label is its position in its column.

export { levels };
export type Mistake = (typeof mistakes)[number];
export type Level = (typeof levels)[number];

/** Just after a step, counted at a level; with no `step`, the end. The last `memory` steps are told. */
export interface Position {
  level: Level;
  step?: number | undefined;
  memory?: number;
}

export interface Step extends Message {
  level: Level;
}

export interface Story {
  heard: Record<Level, number>;
  ended: boolean;
  steps: Step[];
  /** The share of learning that is done, where the model knows it. */
  progress: number | null;
}

export interface ColumnOverview {
  name: string;
  type: ColumnType;
  labels: Label[];
}

export interface Overview {
  params: Record<string, unknown>;
  /** What some parameters' sliders should span for this table. */
  ranges: Record<string, [number, number]>;
  features: ColumnOverview[];
  target: ColumnOverview | null;
  /** For each feature, the training rows' mean or commonest label. */
  typical: (number | null)[];
  typicalTarget: number | null;
  inputs: { name: Argument; feature: number; place: number; offset: number; spread: number }[];
  predicts: boolean;
}

export interface BareScores {
  accuracy?: number;
  correct?: number;
  confusion?: number[][];
  precision?: (number | null)[];
  recall?: (number | null)[];
  mae?: number | null;
  mse?: number | null;
  r2?: number | null;
  f1?: (number | null)[];
  /** These are there where a class counts as yes. */
  truePositives?: number;
  falsePositives?: number;
  falseNegatives?: number;
  trueNegatives?: number;
  falsePositiveRate?: number | null;
  yesRate?: number | null;
  cost?: number;
  /** These need chances. */
  auc?: number | null;
  logLoss?: number;
}

export interface Scores extends BareScores {
  count: number;
  baseline: BareScores;
  groups?: Record<string, GroupScores>;
}

/** Where a score probably lies among all such rows. A share has its `part` and its `whole`. */
export interface Interval {
  low: number;
  high: number;
  part?: number;
  whole?: number;
}

export interface GroupScores extends Scores {
  intervals: Partial<Record<Measure, Interval>>;
}

/** The parts of a result that are worked out only where an experiment asks for them. */
export interface Studied {
  crossValidation?: { measure: Measure; scores: number[]; mean: number | null; deviation: number | null };
  importance?: {
    rows: ScoredRole;
    count: number;
    measure: Measure;
    score: number;
    features: Record<string, { mean: number | null; deviation: number | null }>;
  };
  dependence?: { feature: string; values: Label[] };
}

export type ScoredRole = keyof Result["metrics"];

export interface Result extends Studied {
  outcome: (typeof outcomes)[number];
  features: string[];
  learned: { assignments?: (number | null)[]; [own: string]: unknown };
  notices: (Message & { message?: string })[];
  metrics: { train?: Scores; validation?: Scores; test?: Scores };
  predictions: Cell[];
  probabilities?: Record<string, number>[];
  projections?: number[][];
  /** The class that counts as yes. */
  positive?: Label;
}

/** Whose prediction is meant. */
export type Probe = { query: number } | { row: number };

export type Measure = (typeof measures)[number];

/** One of the scores. A precision, a recall or an F1 is that of the class at `label`. */
export interface ScoreName {
  role: ScoredRole;
  measure: Measure;
  label?: number;
  group?: string | undefined;
}

/** A number that opens into its arithmetic: a score, or the model's own figure at a place in the result. */
export type Figure = ScoreName | { pointer: string };

/** See core/eval/threshold_sweep.h. They are absent where there are no chances of yes. */
export interface Curves {
  points?: {
    threshold: number;
    recall: number | null;
    precision: number | null;
    falsePositiveRate: number | null;
    cost: number;
  }[];
  cheapest?: number;
  bins?: { yes: number[]; no: number[] };
}

export const studyKeys = ["folds", "importance", "dependence"] as const;
/** The keys of an experiment that change nothing that is learned. */
export const judgingKeys = ["positive", "threshold", "costs", ...studyKeys] as const;
export type StudyKey = (typeof studyKeys)[number];

export interface MapAxis {
  feature: number;
  from: number;
  to: number;
  count: number;
}

/** Of the first `rows`, these columns. */
export interface FixedCells {
  rows: number;
  columns: number[];
}

/** What an exercise needs in order to be asked (core/exercises). */
export interface Posed {
  experiment: Experiment | null | undefined;
  /** Its numbers are rounded as the exercise asks. */
  solution?: unknown;
  /** Whether 0 would pass for an answer that is not 0. */
  takesZero?: boolean;
  /** Where the first update that is asked stands in the story of learning, told in every detail. */
  step?: number;
  /** Why the exercise is unfair as it stands. */
  flaw?: Message;
  /** The classes that a value is one of. */
  labels?: Cell[] | null;
  /** The order in which to show options or items. */
  shown?: number[];
  /** For a goal: the parts of the widget that may be changed, and the cells that must stay all the same. */
  permits?: { parts: string[]; fixed: FixedCells };
  start?: Message;
  /** Numbers that go with it. */
  tables?: { title: Argument; names: Argument[]; rows: number[][] }[];
  parts?: { question: Message; fields: Argument[] }[];
  /** For a program: the call that the exercise's own experiment gives. */
  example?: { arguments: unknown[]; answer: unknown };
  /** For a question in parts. */
  each?: Omit<Posed, "experiment">[];
}

export type Facts = Record<string, unknown>;

/** How an answer has been marked. */
export interface Report {
  verdict: "correct" | "incorrect" | "incomplete";
  score: number;
  parts: ("correct" | "incorrect" | "follows")[];
  mistake?: Mistake;
  facts: Facts;
}

/** A list of `learned` whose numbers stand in the bulk, from `first` on. Without `fields` it is a list of numbers. */
export interface PackedList {
  name: string;
  count: number;
  first: number;
  fields: { name: string; values: unknown[] | null }[] | null;
}

interface At {
  at?: Position | undefined;
}

export interface Conversation {
  catalogue: { request: object; reply: { models: unknown[]; rules: object } };
  generate: {
    request: { shape: string; rows: number; noise: number; seed: number };
    reply: { columns: string[]; rows: Cell[][] };
  };
  /** Bulk: each row's role. If `untold`, training does not word its last steps. */
  load: { request: { experiment: unknown; untold?: true }; reply: Overview };
  decide: {
    request: Pick<Experiment, (typeof judgingKeys)[number] | "queries"> & Pick<Experiment["model"], "params">;
    reply: Pick<Overview, "params">;
  };
  train: { request: object; reply: Story };
  /** Bulk: each row's prediction, then 1 for each row whose prediction rests on a tie. If `packed`, the `lists` follow. */
  scene: {
    request: At & { withoutStudies?: true; withoutScores?: true; withoutSnapshot?: true; packed?: true };
    reply: { result: Result; snapshot: Record<string, unknown>; story: Story; lists?: PackedList[] };
  };
  explain: {
    request: At & Probe & { upTo: Position };
    reply: { story: Story; totals: Story["heard"]; details: Record<string, unknown> };
  };
  /** Its arithmetic. */
  score: { request: At & ScoreName; reply: { steps: Message[] } };
  figure: { request: At & { pointer: string }; reply: { steps: Message[] } };
  curves: { request: At & { role: ScoredRole }; reply: Curves };
  /** Bulk: each cell's prediction, then the confidence in each; with `inner`, the model's inner values instead. */
  map: { request: At & { axes: MapAxis[]; held: (number | null)[]; inner?: true }; reply: object };
  /** Bulk: row after row, the chance of each of the target's labels. Empty without chances, or past 20 classes.
   * From a model that predicts nothing, its projections instead. */
  chances: { request: At; reply: object };
  /** Takes its queries as bulk: numbers, and positions among the overview's labels. With none, it answers the experiment's. */
  predict: { request: object; reply: { predictions: Cell[] } };
  /** See core/exercises/facts.h. */
  facts: { request: { experiment: unknown }; reply: Result };
  pose: { request: { exercise: unknown; seed: number }; reply: Posed };
  calls: {
    request: { exercise: unknown; seed: number; part?: number | undefined };
    reply: { calls: unknown[][]; flaw?: Message };
  };
  mark: { request: { exercise: unknown; seed: number; answer: unknown }; reply: Report };
  /** See core/eval/trial.h. */
  trial: {
    request: Pick<Experiment, "model" | "scaling" | StudyKey> & {
      rows?: number;
      heldOutOnly?: true;
      showsModel?: true;
    };
    reply: Pick<Result, "outcome" | "metrics"> &
      Studied & {
        steps?: Message[];
        curves?: { name: Label; means: number[]; steps: Message[]; rows: number[][] }[];
        losses: [number, number][] | null;
        trainingRows: number;
        snapshot?: Record<string, unknown>;
        assignments?: (number | null)[];
        details?: Record<string, unknown>[];
        folds: { rows: number[]; scores: Scores }[];
      };
  };
}

/** As the core lists them, so one that has no type above is an error below. */
export type Ask = (typeof asks)[number];
export type Request<Kind extends Ask> = Conversation[Kind]["request"];
export type Reply<Kind extends Ask> = Conversation[Kind]["reply"] & { bulk: Float64Array };

export interface Slice {
  /** JSON with one of `progress`, `reply`, `problem` and `lacksPart`. */
  text: string;
  bulk: Float64Array;
}

export interface FirstSlice extends Slice {
  /** The array that came with the request, handed back so that it can be sent again. */
  lent: Float64Array;
  /** For the requests that were sent to follow, as far as there was time. The last may be unfinished. */
  following: Slice[];
}

/** The core, wherever it runs. Each call works for one short slice of time. */
export interface Host {
  begin(session: number, request: string, bulk: Float64Array, following?: string[]): Promise<FirstSlice>;
  resume(session: number): Promise<Slice>;
  close(session: number): Promise<void>;
  /** Puts in the functions of deep learning, packed as the core itself is. */
  addPart(packed: string): Promise<void>;
}
