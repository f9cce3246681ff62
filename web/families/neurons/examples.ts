import datasets from "#generated/datasets.ts";
import type { Experiment } from "../../document/experiment.ts";
import { collected, generated, type Settings, type Showcase } from "../../gallery/example.ts";

const network = (name: string, params: Record<string, unknown>): Settings & Pick<Experiment, "model"> => ({
  model: { name, params },
  split: { validation: 0.2, test: 0.1 },
  queries: [[2, 2]],
});

export const showcase: Showcase = {
  shelves: {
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
  },
  controls: {
    perceptron: "learningRate",
    logistic: "l2",
    softmax: "l2",
    "network-xor": "derived",
    "network-circles": "activation",
    "network-spirals": "learningRate epochs",
    "network-wave": "activation",
  },
  questions: [{ key: "pass", kind: "steps", applies: ({ learned }) => "layers" in learned }],
};
