import type { ModelName } from "../engine/catalogue.ts";
import type { Overview, Step } from "../engine/protocol.ts";
import type { MessageKey, Words } from "../i18n/words.ts";

export type Difference =
  "ties" | "random" | "border" | "many-answers" | "rounding" | "diverged" | "unmatched" | "two-branches";

export interface Recipe {
  /** Each is "module.Name" within scikit-learn. */
  imports: string[];
  estimator: string;
  /** A step for the number columns, after scaling. */
  expansion?: string | undefined;
  /** Where the fit is the same under any scaling, the one that loses the fewest digits. */
  scaling?: "standard" | undefined;
  /** Lines that go before the model is made, and after. */
  definition?: string;
  adjustment?: string;
  /** Lists that the script defines, by name. */
  listings?: Record<string, unknown[]>;
  differences?: Difference[];
  /** Whether its `fit` takes no weights for the rows. */
  isUnweighted?: boolean;
  /** In place of scaling and one-hot columns: a transformer with the features that it takes. */
  preparation?: string;
  /** For a model that neither predicts nor groups, what to print after the fit. */
  report?: string[];
}

export interface Circumstances<Snapshot = unknown> {
  seed: number;
  trainingRows: number;
  isScaled: boolean;
  /** The codes of the result's notices. */
  notices: string[];
  /** The last steps of learning. */
  steps: Step[];
  /** The model's inputs, in the order of the script's columns. */
  inputs: Overview["inputs"];
  snapshot: Snapshot;
  /** The model's features, in the order of the script's cells. */
  features: Overview["features"];
}

export type Params = Record<string, unknown>;

interface Writer<Snapshot> {
  write(params: Params, circumstances: Circumstances<Snapshot>): Recipe;
}

/** For each of a family's models that scikit-learn has, the estimator that does the same. */
export type Recipes<Snapshot = unknown> = Partial<Record<ModelName, Writer<Snapshot>["write"]>>;

export function literal(value: unknown): string {
  if (value === null || value === undefined) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  return Array.isArray(value) ? `[${value.map(literal).join(", ")}]` : JSON.stringify(value);
}

export function call(path: string, args: Params = {}, differences: Difference[] = []): Recipe {
  const written = Object.entries(args).map(([name, value]) => `${name}=${literal(value)}`);
  return { imports: [path], estimator: `${path.split(".")[1]}(${written.join(", ")})`, differences };
}

export const listing = (name: string, rows: unknown[]): string =>
  `${name} = [\n${rows.map((row) => `    ${literal(row)},\n`).join("")}]`;

export const comment = (words: Words, key: MessageKey): string => `# ${words.say(key).replace(/[\p{Cc}\s]+/gu, " ")}`;
