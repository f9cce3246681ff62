import datasets from "#generated/datasets.ts";
import type { ExperimentDocument } from "../document/experiment.ts";
import type { Request } from "../engine/protocol.ts";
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
  /** The table comes from here, if not from the experiment. */
  pattern?: Pattern;
  experiment: Omit<ExperimentDocument, "table"> & Partial<Pick<ExperimentDocument, "table">>;
}

type Settings = Partial<ExperimentDocument>;

const stored = (id: string, experiment: unknown, changes: Settings = {}): Example => ({
  id,
  experiment: { ...(experiment as ExperimentDocument), ...changes },
});

const collected = (id: string, credit: keyof typeof datasets, name: string, settings: Settings): Example => ({
  id,
  credit,
  experiment: { version: 1, table: datasets[credit], target: "species", model: { name }, ...settings },
});

const generated = (id: string, shape: string, rows: number, noise: number, settings: Settings = {}): Example => ({
  id,
  pattern: { shape, rows, noise, seed: 1 },
  experiment: { version: 1, target: "y", model: { name: "knn-classifier" }, split: { test: 0.2 }, ...settings },
});

const atCentre = { queries: [[0.5, 0.5]] };

/** The examples, by the shelf that they stand on (message `shelf.<name>`). */
export const gallery: Record<string, Example[]> = {
  neighbours: [
    stored("quiz", quiz),
    stored("delivery", delivery),
    stored("packing", packing),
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
    collected("penguin-mass", "penguins", "linear-regression", {
      features: ["flipper length"],
      target: "body mass",
      split: { test: 0.2 },
      queries: [[205]],
    }),
    generated("line", "line", 30, 0.7, { model: { name: "linear-regression" }, queries: [[5]] }),
    generated("wave", "wave", 40, 0.5, { model: { name: "linear-regression", params: { degree: 3 } }, queries: [[4]] }),
  ],
  neurons: [
    collected("perceptron", "iris", "perceptron", {
      table: { columns: datasets.iris.columns, rows: datasets.iris.rows.slice(0, 100) },
      features: ["sepal length", "petal length"],
      scaling: "none",
      queries: [[5.5, 2.8]],
    }),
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
