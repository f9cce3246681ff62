import { generated, type Showcase, stored } from "../../gallery/example.ts";

const rows = [
  [1, 2, "A"],
  [2, 4.5, "A"],
  [3, 3, "A"],
  [2.5, 1, "A"],
  [1, 5.5, "A"],
  [4.5, 0.5, "A"],
  [5, 5, "B"],
  [7, 4, "B"],
  [6, 7, "B"],
  [8, 6, "B"],
  [4, 7.5, "B"],
  [8, 2.5, "B"],
];

export const showcase: Showcase = {
  shelves: {
    ensembles: [
      stored("street", {
        version: 1,
        table: { columns: ["x₁", "x₂", "y"], rows },
        target: "y",
        scaling: "none",
        model: { name: "svm-classifier", params: { kernel: "linear", c: 10 } },
        queries: [[5.5, 3.5]],
      }),
      generated("kernel", "circles", 80, 0.1, { model: { name: "svm-classifier" }, queries: [[0.2, 0.1]] }),
    ],
  },
  controls: { street: "c", kernel: "kernel c gamma" },
  questions: [
    { key: "width", kind: "value", ask: "/learned/width", applies: ({ learned }) => typeof learned.width === "number" },
  ],
};
