import datasets from "#generated/datasets.ts";
import type { ExperimentDocument } from "../document/experiment.ts";
import type { Request } from "../engine/protocol.ts";
import { ruleWith } from "../views/rules/rule.ts";
import { disjunction, hierarchy, versionSpace } from "./concept-examples.ts";
import arch from "./examples/arch.json" with { type: "json" };
import customers from "./examples/customers.json" with { type: "json" };
import delivery from "./examples/delivery.json" with { type: "json" };
import doubling from "./examples/doubling.json" with { type: "json" };
import houses from "./examples/houses.json" with { type: "json" };
import packing from "./examples/packing.json" with { type: "json" };
import quiz from "./examples/quiz.json" with { type: "json" };

export type Pattern = Request<"generate">;

export interface Example {
  /** Its title and introduction are the messages `example.<id>` and `example.<id>.about`. */
  id: string;
  credit?: keyof typeof datasets;
  attributes?: Record<string, string>;
  /** The table comes from here, if not from the experiment. */
  pattern?: Pattern;
  /** Or from the messages `sample.<label>`, which hold each language's own texts, set apart by "|". */
  samples?: { labels: string[]; query: string };
  experiment: ExperimentDocument;
}

type Settings = Partial<ExperimentDocument>;

const stored = (id: string, experiment: unknown, changes: Settings = {}, attributes = {}): Example => ({
  id,
  attributes,
  experiment: { ...(experiment as ExperimentDocument), ...changes },
});

const collected = (id: string, credit: keyof typeof datasets, name: string, settings: Settings): Example => ({
  id,
  credit,
  experiment: { version: 1, table: datasets[credit], target: "species", model: { name }, ...settings },
});

const generated = (
  id: string,
  shape: string,
  rows: number,
  noise: number,
  settings: Settings = {},
  attributes = {},
): Example => ({
  id,
  attributes,
  pattern: { shape, rows, noise, seed: 1 },
  experiment: { version: 1, target: "y", model: { name: "knn-classifier" }, split: { test: 0.2 }, ...settings },
});

const tableless = (id: string, name: string, params: Record<string, unknown>): Example => ({
  id,
  experiment: { version: 1, model: { name, params } },
});

const atCentre = { queries: [[0.5, 0.5]] };
const network = (name: string, params: Record<string, unknown>): Settings => ({
  model: { name, params },
  split: { validation: 0.2, test: 0.1 },
  queries: [[2, 2]],
});

/** The examples, by the shelf that they stand on (message `shelf.<name>`). */
export const gallery: Record<string, Example[]> = {
  neighbours: [
    stored("quiz", quiz),
    stored("delivery", delivery),
    stored("packing", packing),
    generated("kd-tree", "blobs", 90, 0.9, {
      model: { name: "knn-classifier", params: { search: "kd-tree", leafSize: 6 } },
      split: {},
      queries: [[1, 1.5]],
    }),
    collected("iris", "iris", "knn-classifier", {
      features: ["petal length", "petal width", "sepal length", "sepal width"],
      split: { test: 0.2 },
      queries: [[4.8, 1.6, 6, 3]],
    }),
    collected("penguins", "penguins", "knn-classifier", {
      features: ["beak length", "flipper length"],
      split: { test: 0.2 },
      queries: [[45, 205]],
    }),
  ],
  lines: [
    stored("doubling", doubling),
    stored("houses", houses),
    stored("by-hand", doubling, {
      model: { name: "hand-line", params: { slope: 0.5, intercept: 3, residuals: "squares" } },
      queries: [[3]],
    }),
    stored("plane", houses, { features: ["area", "rooms"], queries: [[110, 3]] }),
    stored("trial", houses, { model: { name: "trial-and-undo" } }),
    stored("descent", houses, { model: { name: "sgd-regressor", params: { learningRate: 0.1 } } }),
    collected("penguin-mass", "penguins", "linear-regression", {
      features: ["flipper length"],
      target: "body mass",
      split: { test: 0.2 },
      queries: [[205]],
    }),
    generated("line", "line", 30, 0.7, { model: { name: "linear-regression" }, queries: [[5]] }),
    generated("wave", "wave", 40, 0.5, { model: { name: "linear-regression", params: { degree: 3 } }, queries: [[4]] }),
    generated(
      "overfitting",
      "wave",
      30,
      0.9,
      {
        model: { name: "linear-regression", params: { degree: 11 } },
        split: { validation: 0.3, test: 0.2 },
        queries: [[4]],
      },
      { check: "curve", sealed: "" },
    ),
  ],
  neurons: [
    collected("perceptron", "iris", "perceptron", {
      table: { columns: datasets.iris.columns, rows: datasets.iris.rows.slice(0, 100) },
      features: ["sepal length", "petal length"],
      scaling: "none",
      queries: [[5.5, 2.8]],
    }),
    collected("logistic", "iris", "logistic-regression", {
      table: { columns: datasets.iris.columns, rows: datasets.iris.rows.slice(50) },
      features: ["petal length", "petal width"],
      split: { test: 0.2 },
      queries: [[4.8, 1.6]],
    }),
    collected("softmax", "penguins", "logistic-regression", {
      features: ["beak length", "beak depth"],
      split: { test: 0.2 },
      queries: [[45, 17]],
    }),
    generated("network-xor", "xor", 200, 0.1, network("mlp-classifier", { layers: [4], epochs: 100 })),
    generated("network-circles", "circles", 200, 0.3, network("mlp-classifier", { layers: [4, 2], epochs: 100 })),
    generated("network-spirals", "spirals", 400, 0.1, network("mlp-classifier", { layers: [8, 8], epochs: 500 })),
    generated("network-wave", "wave", 80, 0.4, { ...network("mlp-regressor", { layers: [4] }), queries: [[4]] }),
  ],
  trees: [
    stored(
      "hand-rules",
      delivery,
      {
        model: {
          name: "rules-regressor",
          params: {
            rules: [ruleWith([["km", "<", 100]], false, 1), ruleWith([["km", "<", 250]], false, 2)],
            otherwise: 3,
          },
        },
      },
      { rival: "knn-regressor" },
    ),
    stored(
      "pass-rules",
      quiz,
      {
        model: {
          name: "rules-classifier",
          params: { rules: [ruleWith([["study", ">", 5]], false, "pass")], otherwise: "fail" },
        },
      },
      { rival: "tree-classifier" },
    ),
    collected("tree", "iris", "tree-classifier", {
      features: ["petal length", "petal width"],
      model: { name: "tree-classifier", params: { maxDepth: 3 } },
      split: { test: 0.2 },
      queries: [[4.8, 1.6]],
    }),
    generated("tree-steps", "wave", 40, 0.5, {
      model: { name: "tree-regressor", params: { maxDepth: 2 } },
      queries: [[4]],
    }),
  ],
  concepts: [
    stored("version-space", versionSpace),
    stored("disjunction", disjunction),
    stored("hierarchy", hierarchy),
    tableless("bits", "bit-patterns", { pattern: "1##0" }),
    stored("arch", arch),
  ],
  rewards: [
    stored("customers", customers),
    tableless("maze", "q-learning", { world: ["....#+", ".##.#.", ".#....", "S..-.."] }),
    tableless("vacuum", "q-learning", { world: ["*..#*", ".#...", "S..*."], episodes: 600 }),
    tableless("tic-tac-toe", "tic-tac-toe", {}),
  ],
  words: [
    collected("bells", "penguins", "gaussian-naive-bayes", {
      features: ["beak length", "flipper length"],
      split: { test: 0.2 },
      queries: [[45, 205]],
    }),
    {
      id: "spam",
      samples: { labels: ["spam", "ham"], query: "spam-query" },
      experiment: { version: 1, target: "kind", model: { name: "text-naive-bayes" } },
    },
    {
      id: "next-word",
      samples: { labels: ["story"], query: "story-query" },
      experiment: { version: 1, model: { name: "n-gram" } },
    },
  ],
  patterns: [
    generated("blobs", "blobs", 90, 0.7, atCentre),
    generated("moons", "moons", 120, 0.5, atCentre),
    generated("circles", "circles", 120, 0.3, atCentre),
    generated("xor", "xor", 120, 0.2, atCentre),
    generated("spirals", "spirals", 200, 0.1, atCentre),
  ],
};

export const examples = Object.values(gallery).flat();
