import { collected, type Showcase } from "../../gallery/example.ts";

export const showcase: Showcase = {
  shelves: {
    structure: [
      collected("turn-a-line", "iris", "pca", {
        features: ["sepal length", "petal length"],
        model: { name: "pca", params: { components: 1, angle: -20 } },
      }),
      collected("components", "penguins", "pca", {
        features: ["beak length", "beak depth", "flipper length", "body mass"],
      }),
    ],
  },
  controls: { "turn-a-line": "", components: "components scaling" },
  questions: [
    {
      key: "variance-share",
      kind: "value",
      ask: "/learned/varianceShares/0",
      applies: ({ learned }) => Array.isArray(learned.varianceShares),
    },
  ],
};
