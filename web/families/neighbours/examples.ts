import type { Result } from "../../engine/protocol.ts";
import { collected, generated, type Showcase, stored } from "../../gallery/example.ts";
import delivery from "./examples/delivery.json" with { type: "json" };
import packing from "./examples/packing.json" with { type: "json" };
import quiz from "./examples/quiz.json" with { type: "json" };

const byNeighbours = { model: { name: "knn-classifier" }, queries: [[0.5, 0.5]] };
const hasNeighbours = (result: Result): boolean => "neighbours" in result;

export const showcase: Showcase = {
  shelves: {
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
    patterns: [
      generated("blobs", "blobs", 90, 0.7, byNeighbours),
      generated("moons", "moons", 120, 0.5, byNeighbours),
      generated("circles", "circles", 120, 0.3, byNeighbours),
      generated("xor", "xor", 120, 0.2, byNeighbours),
      generated("spirals", "spirals", 200, 0.1, byNeighbours),
    ],
  },
  controls: {
    quiz: "k",
    delivery: "k scaling",
    packing: "k",
    "kd-tree": "k search",
    iris: "k",
    penguins: "k scaling",
    blobs: "k",
    moons: "model k",
    circles: "model k",
    xor: "model k",
    spirals: "model k",
  },
  questions: [
    { key: "neighbours", kind: "rows", ask: "/neighbours/0", applies: hasNeighbours },
    { key: "distance", kind: "value", ask: "/distances/0/0", applies: hasNeighbours },
  ],
};
